import Testing

@testable import KeyroomWorkers

@Suite struct CPUQuotaTests {
  private func cores(groups: String, _ files: [String: String]) -> Int? {
    CPUQuota { $0 == "/proc/self/cgroup" ? groups : files[String($0.trimmingPrefix("/sys/fs/cgroup/"))] }.cores
  }

  @Test(arguments: [
    ("200000 100000\n", 2), ("150000 100000\n", 2), ("10000 100000\n", 1), ("max 100000\n", nil), ("5 0", nil),
    ("", nil),
  ])
  func roundsAVersion2QuotaUp(limit: String, expected: Int?) {
    #expect(cores(groups: "0::/\n", ["cpu.max": limit]) == expected)
  }

  @Test func takesTheTightestLimitAboveTheGroup() {
    let files = ["pods/a/cpu.max": "800000 100000", "pods/cpu.max": "300000 100000", "other/cpu.max": "1 100000"]
    #expect(cores(groups: "0::/pods/a\n", files) == 3)
  }

  @Test(arguments: ["cpu,cpuacct", "cpu", "cpu,cpuacct/docker/abc"], [("250000\n", 3), ("-1\n", nil)])
  func readsAVersion1Quota(folder: String, limit: (quota: String, cores: Int?)) {
    let files = ["\(folder)/cpu.cfs_quota_us": limit.quota, "\(folder)/cpu.cfs_period_us": "100000\n"]
    #expect(cores(groups: "5:cpuset:/\n4:cpu,cpuacct:/docker/abc\n0::/\n", files) == limit.cores)
  }

  @Test func findsNoLimitWithoutControlGroups() {
    #expect(CPUQuota { _ in nil }.cores == nil)
  }
}
