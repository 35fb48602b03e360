//! The languages that solutions and submissions are written in.

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    /// No file is taken for it by its name.
    #[cfg(unix)]
    Python2,
    JavaScript,
    Rust,
}

impl Language {
    pub const ALL: [Language; 6] = [
        Language::Rust,
        Language::C,
        Language::Cpp,
        Language::Java,
        Language::Python,
        Language::JavaScript,
    ];

    /// As `--lang` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Language::C => "c",
            Language::Cpp => "cpp",
            Language::Java => "java",
            Language::Python => "python",
            #[cfg(unix)]
            Language::Python2 => "python2",
            Language::JavaScript => "javascript",
            Language::Rust => "rust",
        }
    }
}
