// The Swift that gives an answer's kind of fix. It works its figures out as it runs, so it holds on every device.

const NO_FIX = "// Nothing needs to move on this screen.\n";
const RESERVED = /^(continue|default|do|for|frame|in|let|repeat|return|self|switch|top|try|var|view|window)$/;

/** A storyboard's ids are its outlets' names. An id that could be no such name gets a plain one. */
function outlet(id, plainName) {
  return /^[a-z]\w*$/.test(id ?? "") && !RESERVED.test(id) ? id : plainName;
}

function moved({ adjustments }, ...strategies) {
  return adjustments.find(({ strategy }) => strategies.includes(strategy))?.view;
}

export function libraryFix(answer, { keepVisible = [] }) {
  if (answer.adjustments.length === 0) return NO_FIX;
  const kept = keepVisible.map((id) => outlet(id, "button"));
  const labelled = [
    ...(kept.length > 0 ? [`keeping: [${kept.join(", ")}]`] : []),
    ...(moved(answer, "constraint") ? ["moving: bottomConstraint"] : []),
  ];
  return `// In viewDidLoad, with import KeyroomUIKit.\nmakeRoomForKeyboard(${labelled.join(", ")})\n`;
}

function pinToKeyboard(bar) {
  return `// In viewDidLoad. UIKit then moves it with the keyboard.
bottomConstraint.isActive = false
${bar}.bottomAnchor.constraint(equalTo: view.keyboardLayoutGuide.topAnchor).isActive = true
`;
}

function handler(statements) {
  return `override func viewDidLoad() {
  super.viewDidLoad()
  NotificationCenter.default.addObserver(
    self, selector: #selector(makeRoom), name: UIResponder.keyboardWillChangeFrameNotification, object: nil)
}

@objc func makeRoom(_ notification: Notification) {
  guard let frame = notification.userInfo?[UIResponder.keyboardFrameEndUserInfoKey] as? CGRect,
    let window = view.window
  else { return }
  let top = window.convert(frame, from: window.screen.coordinateSpace).minY
${statements.map((line) => `  ${line}`).join("\n")}
}
`;
}

function inset(list, views) {
  return handler([
    `let covered = ${list}.convert(${list}.bounds, to: window).maxY - top`,
    `${list}.contentInset.bottom = max(0, covered - ${list}.safeAreaInsets.bottom)`,
    `${list}.verticalScrollIndicatorInsets.bottom = ${list}.contentInset.bottom`,
    `for target: UIView in [${views.join(", ")}] where target.isDescendant(of: ${list}) {`,
    `  ${list}.scrollRectToVisible(target.convert(target.bounds, to: ${list}), animated: false)`,
    "}",
  ]);
}

function lift(lowest, field) {
  return handler([
    "view.transform = .identity",
    `let covered = ${lowest}.convert(${lowest}.bounds, to: window).maxY - top`,
    "// A lifted view may lose its bottom safe area, and what is pinned to that sinks.",
    "let needed = covered > 0 ? covered + view.safeAreaInsets.bottom : 0",
    `let room = ${field}.convert(${field}.bounds, to: window).minY - view.safeAreaInsets.top`,
    "view.transform = CGAffineTransform(translationX: 0, y: -max(0, min(needed, room)))",
  ]);
}

export function plainFix(answer, { focus, keepVisible = [] }) {
  if (answer.adjustments.length === 0) return NO_FIX;
  const field = outlet(focus, "textField");
  // The field comes last, since it matters most.
  const views = [...keepVisible.map((id) => outlet(id, "button")), field];
  const [bar, list] = [moved(answer, "constraint"), moved(answer, "inset", "offset")];
  if (bar) return pinToKeyboard(outlet(bar, "inputBar"));
  return list ? inset(outlet(list, "scrollView"), views) : lift(views[0], field);
}
