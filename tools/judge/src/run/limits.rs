//! Resource limits and usage.

use nanoserde::{DeBin, SerBin};
use std::io;
use std::time::Duration;
use sysinfo::{MemoryRefreshKind, System};

/// A megabyte, as judges count it.
pub const MB: u64 = 1 << 20;

#[derive(Clone, Copy, DeBin, SerBin)]
pub struct Limits {
    #[nserde(proxy = "Nanoseconds")]
    pub cpu_time_limit: Duration,
    /// In resident bytes.
    pub memory_limit: u64,
}

impl Limits {
    /// The limit that stops a program which sleeps or blocks.
    pub fn idle_time_limit(self) -> Duration {
        3 * self.cpu_time_limit
    }

    /// Returns the stack limit in bytes, unless the hard limit is lower.
    ///
    /// Each thread reserves this much, and Linux rejects a reservation that is larger than the
    /// machine's memory. So it is at most half of that.
    pub fn compute_stack_limit(self) -> io::Result<u64> {
        let mut system = System::new().map_err(io::Error::other)?;
        system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
        Ok(self.memory_limit.min(system.total_memory() / 2))
    }
}

#[derive(Clone, Copy, Default, DeBin, SerBin)]
pub struct Usage {
    /// The total over all threads and processes.
    #[nserde(proxy = "Nanoseconds")]
    pub cpu_time: Duration,
    #[nserde(proxy = "Nanoseconds")]
    pub wall_time: Duration,
    /// The wall time in which no thread was running or runnable.
    #[nserde(proxy = "Nanoseconds")]
    pub idle_time: Duration,
    /// The peak resident set size, in bytes.
    pub max_rss: u64,
}

impl Usage {
    /// Whether this exceeds the CPU time limit or the idle-time limit. A multithreaded program
    /// passes if its wall time is within the CPU time limit.
    pub fn exceeds_time_limit(self, limits: Limits) -> bool {
        self.cpu_time.min(self.wall_time) > limits.cpu_time_limit
            || self.idle_time > limits.idle_time_limit()
    }

    /// Returns the maximum of each field of `self` and `other`.
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu_time: self.cpu_time.max(other.cpu_time),
            wall_time: self.wall_time.max(other.wall_time),
            idle_time: self.idle_time.max(other.idle_time),
            max_rss: self.max_rss.max(other.max_rss),
        }
    }
}

/// The serialized form of a [`Duration`], which nanoserde does not support.
#[derive(DeBin, SerBin)]
struct Nanoseconds(u64);

impl From<&Duration> for Nanoseconds {
    fn from(duration: &Duration) -> Self {
        Self(duration.as_nanos() as u64)
    }
}

impl From<&Nanoseconds> for Duration {
    fn from(nanoseconds: &Nanoseconds) -> Self {
        Self::from_nanos(nanoseconds.0)
    }
}
