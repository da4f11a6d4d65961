//! The `paqad-ai` command.

fn main() -> std::process::ExitCode {
    paqad::run_command_line()
}
