//! The output of ibnetdiscover, which ties LIDs to host names.

use crate::shape::{Knobs, Role, Shape, Stack};

pub(super) const STACK: Stack = Stack {
    name: "ibnetdiscover",
    triggers: &["\t\"H-", " \"H-"],
    shapes: &[
        // An adapter that nobody has named describes itself by its model.
        Shape::new(Role::Names, r##""H-\S+ # "(MT{#}|Mellanox|QLogic|localhost) "##),
        // A switch's port with an adapter at the other end, and then an adapter's own entry.
        Shape::new(Role::Names, r##""H-\w+"\[{#}\] ?\(\w+\) # "{host}[^"]*" lid {lid}"##).hearsay(),
        Shape::new(Role::Names, r##""H-\w+" # "{host}[^"]*" \[{#}\]\(\w+\) {_} # lid {lid}"##).hearsay(),
    ],
    knobs: Knobs::NONE,
};
