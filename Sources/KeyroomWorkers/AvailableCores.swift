#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// The cores that this process may use: those it may run on, or its container's CPU limit rounded up if that is less.
package func availableCores() -> Int {
  min(Threads.schedulableCores, CPUQuota { try? String(contentsOfFile: $0, encoding: .utf8) }.cores ?? .max)
}

/// The CPU limit of this process's control group, in version 1 or 2.
struct CPUQuota {
  let readFile: (String) -> String?

  /// The tightest limit on the group and the groups above it. Nil where there is none.
  var cores: Int? {
    let memberships = (readFile("/proc/self/cgroup") ?? "").split(separator: "\n")
    return memberships.flatMap { membership -> [Int] in
      // "0::/path" in version 2, "4:cpu,cpuacct:/path" in version 1.
      let fields = membership.split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
      guard fields.count == 3 else { return [] }
      let groups = Self.lineage(of: fields[2])
      if fields[1].isEmpty { return groups.compactMap { unifiedLimit(in: "/sys/fs/cgroup\($0)") } }
      guard fields[1].split(separator: ",").contains("cpu") else { return [] }
      return [fields[1], "cpu"].flatMap { mount in groups.compactMap { legacyLimit(in: "/sys/fs/cgroup/\(mount)\($0)") }
      }
    }.min()
  }

  /// The root is included because a container often sees its own group mounted there, under a path from the host.
  private static func lineage(of path: Substring) -> [String] {
    let names = path.split(separator: "/")
    return (0...names.count).map { names.prefix($0).map { "/\($0)" }.joined() }
  }

  private func unifiedLimit(in folder: String) -> Int? {
    Self.cores(quotaAndPeriod: words(in: "\(folder)/cpu.max"))
  }

  private func legacyLimit(in folder: String) -> Int? {
    Self.cores(quotaAndPeriod: words(in: "\(folder)/cpu.cfs_quota_us") + words(in: "\(folder)/cpu.cfs_period_us"))
  }

  private func words(in path: String) -> [Substring] {
    (readFile(path) ?? "").split { $0 == " " || $0 == "\n" }
  }

  /// No limit is a quota of `max` in version 2 and of -1 in version 1.
  private static func cores(quotaAndPeriod words: [Substring]) -> Int? {
    guard words.count == 2, let quota = Int(words[0]), let period = Int(words[1]), quota > 0, period > 0 else {
      return nil
    }
    return (quota - 1) / period + 1
  }
}
