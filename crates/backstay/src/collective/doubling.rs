//! Algorithms whose distance doubles with each step. Those for long data also send each byte about once.

use std::ops::Range;

use smallvec::SmallVec;

use super::Reduction;
use super::plan::Team;
use super::port::Port;
use super::steps::Steps;
use crate::Result;
use crate::buffer::Buffer;
use crate::reduce::Reducer;

fn distances(size: usize) -> impl DoubleEndedIterator<Item = usize> {
    (0..size.next_power_of_two().ilog2()).map(|step| 1 << step)
}

/// `count` members from `first` on, round the end of the team if need be, as one or two runs.
fn runs(first: usize, count: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    let (start, end) = (first % size, first % size + count);
    [start..end.min(size), 0..end.saturating_sub(size)].into_iter().filter(|run| !run.is_empty())
}

/// A team cut down to a power of two: of the first few pairs, the second member stands for both.
struct Cube<'t> {
    team: Team<'t>,
    size: usize,
    pairs: usize,
}

impl<'t> Cube<'t> {
    fn new(team: Team<'t>) -> Self {
        let size = 1 << team.size().ilog2();
        Self { team, size, pairs: team.size() - size }
    }

    fn corner(&self, member: usize) -> usize {
        if member < 2 * self.pairs { member / 2 } else { member - self.pairs }
    }

    fn rank(&self, corner: usize) -> usize {
        self.team.ranks[if corner < self.pairs { 2 * corner + 1 } else { corner + self.pairs }]
    }
}

#[expect(private_bounds, reason = "only this crate writes collectives")]
impl<'a, P: Port> Steps<'a, P> {
    pub(super) async fn dissemination_barrier(&'a self, team: Team<'_>) -> Result<()> {
        let (me, size, mut batch) = (team.me, team.size(), self.batch());
        for distance in distances(size) {
            batch.send(team.ranks[(me + distance) % size], &Buffer::empty());
            batch.receive(team.ranks[(me + size - distance) % size], &Buffer::empty());
            batch.finish().await?;
        }
        Ok(())
    }

    /// Each member starts with its own part and ends with all. `complete` has them all already.
    pub(super) async fn dissemination_allgather(
        &'a self,
        team: Team<'_>,
        part: impl Fn(&Range<usize>) -> Buffer,
        complete: Option<usize>,
    ) -> Result<()> {
        let (me, size, mut batch) = (team.me, team.size(), self.batch());
        for distance in distances(size) {
            let (to, from, count) =
                ((me + size - distance) % size, (me + distance) % size, distance.min(size - distance));
            if complete != Some(to) {
                runs(me, count, size).for_each(|run| batch.send(team.ranks[to], &part(&run)));
            }
            if complete != Some(me) {
                runs(from, count, size).for_each(|run| batch.receive(team.ranks[from], &part(&run)));
            }
            batch.finish().await?;
        }
        Ok(())
    }

    /// The reverse of that, combining as it goes, so that each member's own part ends up reduced.
    /// It does not keep the order of the members.
    pub(super) async fn dissemination_reduce_scatter(
        &'a self,
        team: Team<'_>,
        part: impl Fn(&Range<usize>) -> Buffer,
        reducer: &Reducer,
    ) -> Result<()> {
        let (me, size, mut sends) = (team.me, team.size(), self.batch());
        for distance in distances(size).rev() {
            let (to, from, count) =
                ((me + distance) % size, (me + size - distance) % size, distance.min(size - distance));
            runs(to, count, size).for_each(|run| sends.send(team.ranks[to], &part(&run)));
            for run in runs(me, count, size) {
                let sum = part(&run);
                self.receive_folding(team.ranks[from], reducer, (&sum, true), &sum).await?;
            }
            sends.finish().await?;
        }
        Ok(())
    }

    /// Reduces in the order of the members, for `root` or for all. Every member has an `output`.
    /// With `halve`, each step deals with half of what the last did, and the parts are gathered afterwards.
    pub(super) async fn cube_reduce(
        &'a self,
        team: Team<'_>,
        (input, output, reducer): Reduction<'_>,
        root: Option<usize>,
        halve: bool,
    ) -> Result<()> {
        let (cube, me) = (Cube::new(team), team.me);
        let wants = |member| root.is_none_or(|root| root == member);
        let paired = me < 2 * cube.pairs;
        if paired && me.is_multiple_of(2) {
            self.send(team.ranks[me + 1], input).await?;
            return if wants(me) { self.receive(team.ranks[me + 1], output).await } else { Ok(()) };
        }
        if paired {
            self.receive_folding(team.ranks[me - 1], reducer, (input, false), output).await?;
        }
        let buffers = (if paired { output } else { input }, output, reducer);
        if halve {
            self.halve_and_gather(&cube, buffers, root.map(|root| cube.corner(root))).await?;
        } else {
            self.double(&cube, buffers).await?;
        }
        if paired && wants(me - 1) { self.send(team.ranks[me - 1], output).await } else { Ok(()) }
    }

    async fn double(&'a self, cube: &Cube<'_>, (input, output, reducer): Reduction<'_>) -> Result<()> {
        let me = cube.corner(cube.team.me);
        let steps = distances(cube.size).map(|distance| (cube.rank(me ^ distance), me & distance == 0));
        let steps = steps.map(|(partner, first)| (Some(partner), Some((partner, first))));
        self.swap_and_fold(steps, (input, output, reducer)).await
    }

    /// In each step, sends the sum so far to one rank, and combines it with another's, on the side given.
    async fn swap_and_fold(
        &'a self,
        steps: impl Iterator<Item = (Option<usize>, Option<(usize, bool)>)>,
        (input, output, reducer): Reduction<'_>,
    ) -> Result<()> {
        let mut scratch = None;
        let mut sends = self.batch();
        let mut sum = input.clone();
        for (to, from) in steps {
            to.inspect(|&to| sends.send(to, &sum));
            if let Some((from, own_first)) = from {
                // What is still being sent may not be written.
                let next = match &mut scratch {
                    _ if sends.is_empty() || sum.start() != output.start() => output.clone(),
                    None => scratch.insert(self.scratch(input.len())?).buffer(),
                    Some(scratch) => scratch.buffer(),
                };
                self.receive_folding(from, reducer, (&sum, own_first), &next).await?;
                sum = next;
            }
            sends.finish().await?;
        }
        self.copy(&sum, output);
        Ok(())
    }

    async fn halve_and_gather(
        &'a self,
        cube: &Cube<'_>,
        (input, output, reducer): Reduction<'_>,
        root: Option<usize>,
    ) -> Result<()> {
        let (me, mut batch) = (cube.corner(cube.team.me), self.batch());
        let (mut sum, mut kept, mut splits) = (input, 0..input.len(), SmallVec::<[_; 8]>::new());
        for distance in distances(cube.size) {
            let (partner, lower) = (cube.rank(me ^ distance), me & distance == 0);
            let middle = kept.start + kept.len() / reducer.unit() / 2 * reducer.unit();
            let (front, back) = (kept.start..middle, middle..kept.end);
            let given;
            (kept, given) = if lower { (front, back) } else { (back, front) };
            batch.send(partner, &sum.slice(given.clone()));
            self.receive_folding(
                partner,
                reducer,
                (&sum.slice(kept.clone()), lower),
                &output.slice(kept.clone()),
            )
            .await?;
            batch.finish().await?;
            splits.push((distance, kept.clone(), given));
            sum = output;
        }
        for (distance, kept, given) in splits.into_iter().rev() {
            let partner = cube.rank(me ^ distance);
            let towards_root = root.map(|root| (root ^ me) & distance != 0);
            if towards_root == Some(true) {
                return self.send(partner, &output.slice(kept)).await;
            }
            if root.is_none() {
                batch.send(partner, &output.slice(kept));
            }
            batch.receive(partner, &output.slice(given));
            batch.finish().await?;
        }
        Ok(())
    }

    /// Leaves each member with the reduction over itself and those before it.
    pub(super) async fn doubling_scan(&'a self, team: Team<'_>, buffers: Reduction<'_>) -> Result<()> {
        let step = |distance| {
            let from = team.me.checked_sub(distance).map(|from| (team.ranks[from], false));
            (team.ranks.get(team.me + distance).copied(), from)
        };
        self.swap_and_fold(distances(team.size()).map(step), buffers).await
    }

    /// Bruck's all-to-all for short blocks of `block` bytes: each travels its distance one bit at a time.
    pub(super) async fn bruck_alltoall(
        &'a self,
        team: Team<'_>,
        from: &Buffer,
        to: &Buffer,
        block: usize,
    ) -> Result<()> {
        let (me, size) = (team.me, team.size());
        let nth = |buffer: &Buffer, index: usize| buffer.slice(index * block..(index + 1) * block);
        let mut scratch = self.scratch(2 * size * block)?;
        let (room, half) = (scratch.buffer(), size / 2);
        let mut batch = self.batch();
        (0..size).for_each(|way| self.copy(&nth(from, (me + way) % size), &nth(&room, way)));
        for distance in distances(size) {
            let moving = || (0..size).filter(|way| way & distance != 0).enumerate();
            let count = moving().count();
            let [outgoing, incoming] =
                [size, size + half].map(|at| room.slice(at * block..(at + count) * block));
            moving().for_each(|(index, way)| self.copy(&nth(&room, way), &nth(&outgoing, index)));
            batch.send(team.ranks[(me + distance) % size], &outgoing);
            batch.receive(team.ranks[(me + size - distance) % size], &incoming);
            batch.finish().await?;
            moving().for_each(|(index, way)| self.copy(&nth(&incoming, index), &nth(&room, way)));
        }
        (0..size).for_each(|way| self.copy(&nth(&room, way), &nth(to, (me + size - way) % size)));
        Ok(())
    }
}
