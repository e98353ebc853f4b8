//! `cargo bench --bench speed` prints the tables of docs/speed.md.
//! Add `-- solutions`, `-- fastio` or `-- spirals` for one part.

#[cfg(unix)]
mod fastio;
mod harness;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod solutions;
mod spirals;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let parts: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_selected = |part: &str| parts.is_empty() || parts.iter().any(|name| name == part);
    #[cfg(unix)]
    {
        judge::run::run_supervisor_if_requested();
        let programs = programs::Programs::new()?;
        if is_selected("solutions") {
            solutions::run_benchmarks(&programs)?;
        }
        if is_selected("fastio") {
            fastio::run_benchmarks(&programs)?;
        }
    }
    if is_selected("spirals") {
        spirals::run_benchmarks();
    }
    Ok(())
}
