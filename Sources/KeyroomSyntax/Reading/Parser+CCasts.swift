/// C can't tell `(a)` from a cast without a table of types. Here the tokens in and around the brackets decide.
extension Parser {
  var isAtCast: Bool {
    guard text == "(", token(at: position + 1).kind == .word else { return false }
    let after = index(after: position)
    guard after < end else { return false }
    if holdsPlainType(before: after) { return true }
    if after == position + 3, next.isScalarOfC || next == "id" { return true }
    let following = token(at: after)
    if following.kind == .word, !following.startsLine {
      // In `[(a) b]` and `[a b:(c) d:e]` the word is part of the selector.
      let endsMessage =
        after + 1 == end && end < list.tokens.count && list.spellings[Int(list.tokens[end].spelling)] == "]"
      let isReceiver = endsMessage && text(at: position - 1) != ":"
      return !isReceiver && !(following.followsSpace && text(at: after + 1) == ":")
    }
    guard after == position + 3 else { return false }
    switch following.kind {
    case .number, .string: return true
    case .opening: return next.isCapitalised || text(at: after) == "{" || following.followsSpace
    default: return ["@", "!", "~"].contains(text(at: after)) || (text(at: after) == "^" && !following.followsSpace)
    }
  }

  /// Whether what the brackets hold can't be a value: `A *`, `id<B>`, `long long`, `int[]` or `A *(*)(id)`.
  private func holdsPlainType(before after: Int) -> Bool {
    let last = text(at: after - 2)
    if last == "*" || last == ">" || last.hasPrefix("_Nu") || last.hasPrefix("_No") { return true }
    if token(at: position + 2).kind == .word || next.isTypeOf { return true }
    let third = text(at: position + 2) == "*" ? position + 3 : position + 2
    if text(at: third) == "[" { return text(at: third + 1) == "]" }
    return text(at: third) == "(" && ["^", "*"].contains(text(at: third + 1)) && text(at: third + 2) == ")"
  }
}
