/// Tells from its words how likely a button is to be the one that a form leads to.
package enum ButtonWords {
  private static let submitting: Set<Substring> = [
    "login", "logon", "signin", "signup", "register", "join", "submit", "send", "save", "done", "continue", "next",
    "confirm", "verify", "create", "add", "post", "ok", "go", "apply", "search", "find", "calculate", "convert", "pay",
    "connect", "start", "update", "reset", "change", "finish", "proceed", "enter", "recover", "restore", "unlock",
    "import", "publish", "reply", "validate", "activate", "authenticate", "set", "check", "checkout", "order",
  ]
  private static let aside: Set<Substring> = [
    "skip", "help", "terms", "privacy", "policy", "cancel", "close", "back", "dismiss", "forgot", "forgotten", "forget",
    "later", "about", "learn", "info", "facebook", "fb", "google", "twitter", "apple", "github", "linkedin", "wechat",
    "sso", "social", "guest", "already", "resend", "clear", "delete", "remove", "logout", "signout", "show", "hide",
    "toggle", "remember", "checkbox", "agree", "camera", "photo", "image", "picture", "avatar", "logo", "scan", "qr",
    "paste",
    "copy", "support", "settings", "switch", "trouble", "choose", "select", "pick", "picker", "dropdown", "menu",
    "date", "country", "language", "attach", "share", "don", "dont", "not", "no", "without", "previous", "prev",
  ]

  private static let leaving: Set<Substring> = ["cancel", "close", "dismiss", "back", "stop"]

  /// It is `nil` for a skip, help, terms or social button, 0 for words that say nothing, and higher for likelier ones.
  ///
  /// `name` is what the code calls it: an outlet, an action or an identifier.
  package static func rank(title: String?, name: String?) -> Int? {
    let (titleWords, nameWords) = (words(in: title ?? ""), words(in: name ?? ""))
    let submits = { (words: [Substring]) in
      (words + zip(words, words.dropFirst()).map { $0 + $1 }).contains(where: submitting.contains)
    }
    let leaves = zip(titleWords, titleWords.dropFirst()).contains { aside.contains($0 + $1) }
    if leaves || titleWords.contains(where: aside.contains) || title?.contains(where: "?？".contains) == true {
      return nil
    }
    if submits(titleWords) { return submits(nameWords) ? 3 : nameWords.contains(where: aside.contains) ? 1 : 2 }
    return nameWords.contains(where: aside.contains) ? nil : submits(nameWords) ? 1 : 0
  }

  /// Whether a title says that its button leaves the screen.
  static func leaves(title: String) -> Bool { words(in: title).contains(where: leaving.contains) }

  /// The words of a title or of a camel-case name, in lower case.
  static func words(in text: String) -> [Substring] {
    var spaced = ""
    for character in text {
      if character.isUppercase, spaced.last?.isLowercase == true { spaced.append(" ") }
      spaced.append(character)
    }
    return spaced.lowercased().split { !$0.isLetter }
  }
}
