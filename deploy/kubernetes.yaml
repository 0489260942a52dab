# Two replicas at http://keyroom inside the cluster. TLS and authentication belong to the ingress or gateway.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: keyroom
spec:
  replicas: 2
  selector:
    matchLabels: {app: keyroom}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  template:
    metadata:
      labels: {app: keyroom}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # Service links would set KEYROOM_* variables, which is where Keyroom reads its settings.
      enableServiceLinks: false
      # The pause below, and then Keyroom's own 8 s.
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: keyroom
          # Replace it with the name that you pushed the image to.
          image: keyroom:2.0.0
          ports:
            - {name: http, containerPort: 8080}
          resources:
            requests: {cpu: 100m, memory: 64Mi}
            # The CPU limit sets the number of threads. docs/deploying.md works out the memory.
            limits: {cpu: "1", memory: 640Mi}
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          lifecycle:
            # Keyroom closes its port on SIGTERM, so let the pod leave the Service first. Needs Kubernetes 1.30.
            preStop:
              sleep: {seconds: 5}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: keyroom
spec:
  selector: {app: keyroom}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: keyroom
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: keyroom}
