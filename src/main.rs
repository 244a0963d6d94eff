fn main() -> std::process::ExitCode {
    moonsnake::cli::main()
}
