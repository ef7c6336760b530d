//! Algorithms in which every member talks to every other, or to the root: one step, for small teams.

use super::plan::Team;
use super::port::Port;
use super::steps::Steps;
use crate::Result;
use crate::buffer::Buffer;
use crate::matching::DIRECT_FROM;
use crate::reduce::Reducer;

/// How many peers a rank deals with at once.
const WINDOW: usize = 32;
/// A long block that several ranks of a host want goes through the shared heap in pieces of this size.
const PIECE: usize = 256 << 10;

#[expect(private_bounds, reason = "only this crate writes collectives")]
impl<'a, P: Port> Steps<'a, P> {
    pub(super) async fn flat_barrier(&'a self, team: Team<'_>) -> Result<()> {
        let mut batch = self.batch();
        team.others().for_each(|to| batch.send(team.ranks[to], &Buffer::empty()));
        team.others().rev().for_each(|from| batch.receive(team.ranks[from], &Buffer::empty()));
        batch.finish().await
    }

    /// Sends and receives the blocks that the two functions name for each other member, and runs `meanwhile`
    /// once the first are on their way.
    pub(crate) async fn flat_exchange(
        &'a self,
        team: Team<'_>,
        outgoing: impl Fn(usize) -> Option<Buffer>,
        incoming: impl Fn(usize) -> Option<Buffer>,
        meanwhile: impl FnOnce(),
    ) -> Result<()> {
        let (mut targets, mut sources, mut meanwhile) = (team.others(), team.others().rev(), Some(meanwhile));
        let mut batch = self.batch();
        for _ in 0..(team.size() - 1).div_ceil(WINDOW).max(1) {
            for to in targets.by_ref().take(WINDOW) {
                outgoing(to).inspect(|block| batch.send(team.ranks[to], block));
            }
            if let Some(work) = meanwhile.take() {
                work();
            }
            for from in sources.by_ref().take(WINDOW) {
                incoming(from).inspect(|block| batch.receive(team.ranks[from], block));
            }
            batch.finish().await?;
        }
        Ok(())
    }

    /// Within a clique, gives `own` to every other member, and receives the blocks that `incoming` names.
    /// All members pass the length of the longest block.
    pub(super) async fn spread(
        &'a self,
        team: Team<'_>,
        own: Option<&Buffer>,
        incoming: impl Fn(usize) -> Option<Buffer>,
        longest: usize,
    ) -> Result<()> {
        let piece = |block: &Buffer, start: usize| {
            (start == 0 || start < block.len()).then(|| block.slice(start..block.len().min(start + PIECE)))
        };
        let staged =
            own.filter(|own| self.heap_offset(own).is_none()).map_or(0, |own| own.len().min(2 * PIECE));
        let mut scratch = self.scratch(staged)?;
        let stage = scratch.buffer();
        let mut batches = [self.batch(), self.batch()];
        for start in (0..longest).step_by(PIECE) {
            let half = start / PIECE % 2;
            batches[half].finish().await?;
            if let Some(mut block) = own.and_then(|own| piece(own, start)) {
                if staged > 0 {
                    let place = stage.slice(half * PIECE..half * PIECE + block.len());
                    self.copy(&block, &place);
                    block = place;
                }
                team.others().for_each(|to| batches[half].send(team.ranks[to], &block));
            }
            for from in team.others().rev() {
                let block = incoming(from).and_then(|block| piece(&block, start));
                block.inspect(|block| batches[half].receive(team.ranks[from], block));
            }
        }
        batches[0].finish().await?;
        batches[1].finish().await
    }

    /// Whether `spread` beats sending each member a copy of its own.
    #[inline]
    pub(super) fn worth_spreading(team: Team<'_>, longest: usize) -> bool {
        team.size() > 2 && longest > 2 * DIRECT_FROM
    }

    pub(super) async fn clique_broadcast(
        &'a self,
        team: Team<'_>,
        buffer: &Buffer,
        root: usize,
    ) -> Result<()> {
        if Self::worth_spreading(team, buffer.len()) {
            let (own, incoming) =
                ((team.me == root).then_some(buffer), |from| (from == root).then(|| buffer.clone()));
            Box::pin(self.spread(team, own, incoming, buffer.len())).await
        } else if team.me != root {
            self.receive(team.ranks[root], buffer).await
        } else if team.size() == 2 {
            self.send(team.ranks[1 - root], buffer).await
        } else {
            let mut batch = self.batch();
            team.others().for_each(|to| batch.send(team.ranks[to], buffer));
            batch.finish().await
        }
    }

    /// Sends each other member what `outgoing` cuts for it from `input`. Then, if `own` names a part of
    /// `input`, combines that with one block from each of them into `output`, in the order of the team.
    pub(super) async fn flat_reduce(
        &'a self,
        team: Team<'_>,
        (input, output, reducer): (&Buffer, &Buffer, &Reducer),
        outgoing: impl Fn(&Buffer, usize) -> Option<Buffer>,
        own: impl FnOnce(&Buffer) -> Buffer,
    ) -> Result<()> {
        let in_place = input.start() == output.start();
        let mut scratch = self.scratch(if in_place { input.len() } else { 0 })?;
        let input = if in_place { &scratch.buffer() } else { input };
        if in_place {
            self.copy(&Buffer::bytes(output.start(), input.len()), input);
        }
        let mut sends = self.batch();
        for to in team.others() {
            outgoing(input, to).inspect(|block| sends.send(team.ranks[to], block));
        }
        self.fold_in_order(team, &own(input), output, reducer).await?;
        sends.finish().await
    }

    /// `own` may be `output` only on the first two members.
    pub(super) async fn fold_in_order(
        &'a self,
        team: Team<'_>,
        own: &Buffer,
        output: &Buffer,
        reducer: &Reducer,
    ) -> Result<()> {
        if team.me >= 2 {
            self.receive(team.ranks[0], output).await?;
        } else if team.size() == 1 {
            self.copy(own, output);
        }
        for member in 1..team.size() {
            let (from, operand) = match member {
                1 if team.me < 2 => (1 - team.me, (own, team.me == 0)),
                _ if member == team.me => {
                    self.combine(reducer, output, own, output);
                    continue;
                }
                _ => (member, (output, true)),
            };
            self.receive_folding(team.ranks[from], reducer, operand, output).await?;
        }
        Ok(())
    }
}
