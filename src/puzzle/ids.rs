//! Numbers for the parts of a puzzle, each kind with a type of its own.

macro_rules! id {
    ($(#[$about:meta])* $name:ident($number:ty)) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(pub $number);

        impl $name {
            pub(crate) const fn new(index: usize) -> Self {
                Self(index as $number)
            }

            pub(crate) const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

id! {
    /// The place of a sticker, in the order in which a state is printed. A sticker itself is known
    /// by its home: its place on the solved puzzle.
    StickerId(u32)
}

id! {
    /// The place of a piece.
    PieceId(u32)
}

id! {
    /// A face, in the order in which a state is printed. It also names the colour that belongs there.
    FaceId(u8)
}

id! {
    /// An axis that layers turn about.
    AxisId(u8)
}
