import Keyroom
import KeyroomWorkers

/// Does one job for each of many files, on every core: for an app's source and storyboards, a folder of captures, and
/// the files of an audit.
package struct FolderDriver: Sendable {
  private let workers: Workers
  private let limits: InputLimits

  package init(workers: Workers = Workers(), limits: InputLimits) {
    self.workers = workers
    self.limits = limits
  }

  /// Gives each file with its outcome, in their order. A file that fails costs only its own result.
  ///
  /// It throws if the files share a request's budget and that runs out, since no later outcome would mean anything.
  package func run<File: Sendable, Value: Sendable>(
    _ files: [File], _ work: @Sendable (File, InputLimits) throws(InputError) -> Value
  ) throws(InputError) -> [(file: File, outcome: Result<Value, InputError>)] {
    let sharesBudget = limits.budget?.isForEachFile == false
    return try workers.map(files, limits: limits) { file, limits throws(InputError) in
      let outcome = Result { () throws(InputError) in try work(file, limits) }
      if sharesBudget { try limits.spend(0) }
      return (file, outcome)
    }
  }
}
