//! The `cubereel` command.

fn main() -> std::process::ExitCode {
    // Mesa prints an error where this is unset, as it is on servers, and then works without it.
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none_or(|folder| folder.is_empty()) {
        // SAFETY: no other thread exists yet.
        #[allow(unsafe_code)]
        unsafe {
            std::env::set_var("XDG_RUNTIME_DIR", "/nonexistent");
        }
    }
    cubereel::run_command_line()
}
