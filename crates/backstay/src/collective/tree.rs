//! Rooted algorithms on a binomial tree whose subtrees are runs of consecutive members.

use std::ops::Range;

use smallvec::SmallVec;

use super::Reduction;
use super::plan::Team;
use super::port::Port;
use super::steps::Steps;
use crate::Result;
use crate::buffer::Buffer;

/// A member's place in the tree. A run is led by the root if it holds it, else by its first member.
pub(super) struct Tree {
    /// Each with the run that it leads, nearest first.
    children: SmallVec<[(usize, Range<usize>); 8]>,
    parent: Option<usize>,
    /// The run that this member leads.
    pub run: Range<usize>,
}

impl Tree {
    pub fn new(team: Team<'_>, root: usize) -> Self {
        let mut tree = Self { children: SmallVec::new(), parent: None, run: team.me..team.me + 1 };
        for width in (0..).map(|level| 1 << level).take_while(|&width| width < team.size()) {
            let start = (team.me / width * width) ^ width;
            let other = start..team.size().min(start + width);
            if other.is_empty() {
                continue;
            }
            let leader = if other.contains(&root) { root } else { other.start };
            if leader == root || team.me != root && other.start < team.me {
                tree.parent = Some(leader);
                break;
            }
            tree.run = tree.run.start.min(other.start)..tree.run.end.max(other.end);
            tree.children.push((leader, other));
        }
        tree
    }
}

#[expect(private_bounds, reason = "only this crate writes collectives")]
impl<'a, P: Port> Steps<'a, P> {
    /// Each member gets from its parent, and passes to its children, what `part` names for the run that they lead.
    pub(super) async fn down_tree(
        &'a self,
        team: Team<'_>,
        tree: &Tree,
        part: impl Fn(&Range<usize>) -> Buffer,
    ) -> Result<()> {
        if let Some(parent) = tree.parent {
            self.receive(team.ranks[parent], &part(&tree.run)).await?;
        }
        let mut batch = self.batch();
        tree.children.iter().rev().for_each(|(child, run)| batch.send(team.ranks[*child], &part(run)));
        batch.finish().await
    }

    /// The reverse of `down_tree`.
    pub(super) async fn up_tree(
        &'a self,
        team: Team<'_>,
        tree: &Tree,
        part: impl Fn(&Range<usize>) -> Buffer,
    ) -> Result<()> {
        let mut batch = self.batch();
        tree.children.iter().for_each(|(child, run)| batch.receive(team.ranks[*child], &part(run)));
        batch.finish().await?;
        match tree.parent {
            Some(parent) => self.send(team.ranks[parent], &part(&tree.run)).await,
            None => Ok(()),
        }
    }

    /// Keeps the order of the members. Only the root has an `output`.
    pub(super) async fn tree_reduce(
        &'a self,
        team: Team<'_>,
        (input, output, reducer): Reduction<'_>,
        root: usize,
    ) -> Result<()> {
        let tree = Tree::new(team, root);
        let mut scratch =
            self.scratch(if team.me == root || tree.children.is_empty() { 0 } else { input.len() })?;
        let output = if team.me == root { output } else { &scratch.buffer() };
        let mut sum = input;
        for (child, _) in &tree.children {
            self.receive_folding(team.ranks[*child], reducer, (sum, team.me < *child), output).await?;
            sum = output;
        }
        match tree.parent {
            Some(parent) => self.send(team.ranks[parent], sum).await?,
            None => self.copy(sum, output),
        }
        Ok(())
    }
}
