//! Tells Cargo which folders are built in, and puts the icon and the manifest into `moonsnake.exe`.

fn main() {
    for folder in ["assets/desktop", "languages", "scripts"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let compiled = winresource::WindowsResource::new()
        .set("FileDescription", "Moonsnake")
        .set_icon("assets/desktop/icon.ico")
        .set_manifest_file("assets/desktop/manifest.xml")
        .compile();
    // The program works without them, and a type check from another system has no tool for this.
    if let Err(error) = compiled {
        println!("cargo::warning=moonsnake.exe will have no icon: {error}");
    }
}
