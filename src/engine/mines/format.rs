//! How fields are spelt.

/// Both symbols are printable ASCII, and neither is a digit or part of a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldFormat {
    pub mine: u8,
    pub safe: u8,
    /// Fields until `0 0`, each under a label; otherwise one field and its bare grid.
    pub many: bool,
}

impl FieldFormat {
    /// Without a branch, so that loops over it vectorise.
    #[inline(always)]
    pub fn is_cell(self, byte: u8) -> bool {
        (byte == self.mine) | (byte == self.safe)
    }
}
