//! Compiles a bin or a source file to an [`Executable`].

pub mod cache;
mod cargo;
mod compiler;
mod environment;
mod rust;
mod scratch;
mod tool;

pub use environment::EnvironmentPolicy;

use crate::error::Result;
use crate::language::{Compiler, Language, add_interpreter_flags, java, node};
use bundler::Environment;
use scratch::ScratchDirectory;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A program that is ready to run.
pub struct Executable {
    pub argv: Vec<String>,
    pub environment: Environment,
    pub working_directory: PathBuf,
    /// The bundler's diagnostics, as text.
    pub notes: Vec<String>,
}

/// Builds programs in a workspace. They can run until it is dropped.
pub struct Builder<'a> {
    /// The workspace root.
    pub root: &'a Path,
    target_directory: &'a Path,
    scratch: ScratchDirectory,
}

impl<'a> Builder<'a> {
    pub fn new(root: &'a Path, target_directory: &'a Path) -> io::Result<Self> {
        let scratch = ScratchDirectory::new(target_directory)?;
        node::write_preload_script(scratch.path())?;
        Ok(Self { root, target_directory, scratch })
    }

    pub fn scratch_directory(&self) -> &Path {
        self.scratch.path()
    }

    /// Returns Cargo's release build of `bin`.
    pub fn build_with_cargo(&self, bin: &str) -> Result<Executable> {
        let path = cargo::build_bin(self.root, self.target_directory, bin)?;
        Ok(self.make_executable(&[path.display().to_string()], EnvironmentPolicy::Sanitized))
    }

    /// Compiles `file` in a new directory, as a judge would.
    pub fn compile(&self, file: &Path, language: &Language) -> Result<Executable> {
        let directory = self.create_program_directory()?;
        (language.prepare_directory)(&directory)?;
        let notes = match &language.compiler {
            Compiler::Bundler => {
                rust::compile_bundle(self.root, self.target_directory, file, &directory)?
            }
            Compiler::Command(command) => {
                compiler::compile_source(command, file, &directory)?;
                Vec::new()
            }
        };
        let argv = language.make_run_command(file, &directory);
        let executable = self.make_executable(&argv, EnvironmentPolicy::Sanitized);
        Ok(Executable { working_directory: directory, notes, ..executable })
    }

    /// Returns the user's own command `argv`, which runs in the current directory.
    pub fn wrap_command(&self, argv: &[String]) -> Executable {
        self.make_executable(argv, EnvironmentPolicy::Inherited)
    }

    fn make_executable(&self, argv: &[String], policy: EnvironmentPolicy) -> Executable {
        // Any program may start Java or Node.
        let mut environment = policy.make_environment();
        java::add_options(&mut environment);
        node::add_options(&mut environment, self.scratch_directory());
        let argv = add_interpreter_flags(argv, self.scratch_directory());
        Executable { argv, environment, working_directory: ".".into(), notes: Vec::new() }
    }

    /// Creates a directory that has only `dev/stdin`, which many solutions open by that relative
    /// path.
    fn create_program_directory(&self) -> io::Result<PathBuf> {
        let directory = tempfile::tempdir_in(self.scratch_directory())?.keep();
        fs::create_dir(directory.join("dev"))?;
        symlink("/dev/stdin", directory.join("dev/stdin"))?;
        Ok(directory)
    }
}
