/// `openapi.yaml` gives the same version, and a test keeps the two in step.
package let keyroomVersion = "2.0.0"
