//! Measures and kills the supervisor's descendants.

use super::limits::Usage;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use std::collections::HashMap;
use std::time::Duration;
use std::{fs, io};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

pub struct ProcessTree {
    system: System,
    /// The CPU time of every process that has been sampled, including those that have exited.
    cpu_times: HashMap<Pid, Duration>,
    /// The total memory of all the processes at the last sample, in bytes.
    last_total_memory: u64,
    usage: Usage,
}

impl ProcessTree {
    pub fn new() -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?; // Orphans remain our descendants.
        let system = System::new().map_err(io::Error::other)?;
        Ok(Self {
            system,
            cpu_times: HashMap::new(),
            last_total_memory: 0,
            usage: Usage::default(),
        })
    }

    /// Samples the processes, `interval` after the previous sample, and returns the usage so far.
    pub fn sample_usage(&mut self, interval: Duration) -> Usage {
        let descendants = list_descendants(&mut self.system);
        for process in &descendants {
            self.cpu_times
                .insert(process.pid(), Duration::from_millis(process.accumulated_cpu_time()));
        }
        self.usage.cpu_time = self.cpu_times.values().sum();
        if !descendants.iter().any(|process| is_runnable(process.pid())) {
            self.usage.idle_time += interval;
        }

        let largest_rss = descendants.iter().map(|process| process.memory()).max().unwrap_or(0);
        let total = match descendants[..] {
            [_] => largest_rss,
            _ => descendants.iter().filter_map(|process| read_pss(process.pid())).sum(),
        };
        // While processes start and exit, their PSS can sum to too much. So a total counts only if
        // two consecutive samples reach it.
        let sustained_total = total.min(std::mem::replace(&mut self.last_total_memory, total));
        self.usage.max_rss = self.usage.max_rss.max(largest_rss).max(sustained_total);
        self.usage
    }

    pub fn kill_all(&mut self) {
        for process in list_descendants(&mut self.system) {
            process.kill();
        }
    }

    /// Kills and reaps the remaining processes. Returns the sampled usage, raised to the kernel's
    /// own figures where those are higher.
    pub fn reap_all(mut self) -> io::Result<Usage> {
        while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            if status == WaitStatus::StillAlive {
                self.kill_all();
            }
        }
        let rusage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        let microseconds = (rusage.user_time() + rusage.system_time()).num_microseconds();
        let rss_unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        Ok(self.usage.max(Usage {
            cpu_time: Duration::from_micros(microseconds as u64),
            max_rss: rusage.max_rss() as u64 * rss_unit,
            ..Usage::default()
        }))
    }
}

/// Refreshes `system`, and returns the descendants of this process.
fn list_descendants(system: &mut System) -> Vec<&Process> {
    let fields = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    let remove_dead_processes = true;
    system.refresh_processes_specifics(ProcessesToUpdate::All, remove_dead_processes, fields);
    let mut parents = vec![Pid::from_u32(std::process::id())];
    let mut descendants = Vec::new();
    while let Some(parent) = parents.pop() {
        for child in system.processes().values().filter(|child| child.parent() == Some(parent)) {
            parents.push(child.pid());
            descendants.push(child);
        }
    }
    descendants
}

/// Whether a thread of the process `pid` is running or runnable. Without /proc, it returns false.
fn is_runnable(pid: Pid) -> bool {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let mut stats = threads.filter_map(|thread| fs::read(thread.path().join("stat")).ok());
    // The state follows the thread's name, which is in parentheses.
    stats.any(|stat| {
        stat.rsplit(|&byte| byte == b')').next().is_some_and(|rest| rest.starts_with(b" R"))
    })
}

/// Returns the proportional set size of `pid`: its resident bytes, with each shared page divided
/// among the processes that share it.
fn read_pss(pid: Pid) -> Option<u64> {
    let rollup = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).ok()?;
    let value = rollup.lines().find_map(|line| line.strip_prefix("Pss:"))?;
    Some(1024 * value.strip_suffix("kB")?.trim().parse::<u64>().ok()?)
}
