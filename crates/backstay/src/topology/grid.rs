//! Ranks laid out on a Cartesian grid.

use super::Neighbours;
use crate::{Class, Error, Result};

/// One dimension of a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    /// How many ranks lie along it.
    pub len: usize,
    /// Whether its ends are joined.
    pub periodic: bool,
}

/// Ranks numbered in row-major order on a grid.
///
/// ```
/// use backstay::topology::{Axis, Grid};
///
/// let lens = Grid::balanced(12, &[None, None])?;
/// assert_eq!(lens, [4, 3]);
/// let grid = Grid::new(lens.iter().map(|&len| Axis { len, periodic: false }).collect())?;
/// assert_eq!(grid.coordinates(5), [1, 2]);
/// assert_eq!(grid.step(5, 0, 1), Some(8));
/// assert_eq!(grid.step(5, 1, 1), None);
/// # Ok::<(), backstay::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    axes: Vec<Axis>,
    size: usize,
}

impl Grid {
    /// A grid of `axes`. With none, it holds one rank.
    pub fn new(axes: Vec<Axis>) -> Result<Self> {
        match axes.iter().try_fold(1_usize, |size, axis| size.checked_mul(axis.len)) {
            Some(0) => Err(Error::new(Class::Dims, "a dimension of the grid has length 0")),
            None => Err(Error::new(Class::Dims, "the grid has more places than can be counted")),
            Some(size) => Ok(Self { axes, size }),
        }
    }

    /// Fills in the free lengths so that the grid holds `ranks`, as near to each other as can be, largest first.
    pub fn balanced(ranks: usize, lens: &[Option<usize>]) -> Result<Vec<usize>> {
        let fixed = lens.iter().flatten().fold(1_usize, |product, &len| product.saturating_mul(len));
        let free = lens.iter().filter(|len| len.is_none()).count();
        if ranks == 0 || !ranks.is_multiple_of(fixed) || (free == 0 && fixed != ranks) {
            return Err(Error::new(
                Class::Dims,
                format!("no grid with the given lengths holds {ranks} ranks"),
            ));
        }
        let mut factors = evenest_factors(ranks / fixed, free).into_iter();
        Ok(lens.iter().map(|len| len.or_else(|| factors.next()).unwrap_or(1)).collect())
    }

    /// Its dimensions.
    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    /// How many ranks it holds.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Where `rank` lies.
    pub fn coordinates(&self, rank: usize) -> Vec<usize> {
        let mut stride = self.size;
        let along = |axis: &Axis| {
            stride /= axis.len;
            rank / stride % axis.len
        };
        self.axes.iter().map(along).collect()
    }

    /// The rank at `coordinates`, one for each axis, or `None` past the end of one that is not periodic.
    pub fn rank_at(&self, coordinates: &[i64]) -> Option<usize> {
        self.axes.iter().zip(coordinates).try_fold(0, |rank, (axis, &at)| {
            let wrapped = at.rem_euclid(axis.len as i64);
            (axis.periodic || wrapped == at).then_some(rank * axis.len + wrapped as usize)
        })
    }

    /// The rank that lies `distance` from `rank` along `axis`.
    ///
    /// # Panics
    /// If the grid has no such axis.
    pub fn step(&self, rank: usize, axis: usize, distance: i64) -> Option<usize> {
        let mut coordinates: Vec<_> = self.coordinates(rank).into_iter().map(|at| at as i64).collect();
        coordinates[axis] = coordinates[axis].checked_add(distance)?;
        self.rank_at(&coordinates)
    }

    /// Cuts the grid into slices that span the axes to `keep`: the number of the slice of `rank`, and its shape.
    pub fn slice(&self, rank: usize, keep: &[bool]) -> (usize, Self) {
        let (mut number, mut slice) = (0, Self { axes: Vec::new(), size: 1 });
        for ((axis, at), &keep) in self.axes.iter().zip(self.coordinates(rank)).zip(keep) {
            if keep {
                slice.axes.push(*axis);
                slice.size *= axis.len;
            } else {
                number = number * axis.len + at;
            }
        }
        (number, slice)
    }

    /// The neighbours of `rank`: for each axis, the one before it and the one after it.
    pub fn neighbours(&self, rank: usize) -> Neighbours {
        let around = |axis| [-1, 1].map(|distance| self.step(rank, axis, distance));
        Neighbours::facing((0..self.axes.len()).flat_map(around).collect())
    }
}

/// At most `count` factors above 1 of `product`, descending, that with 1s for the rest have the least spread.
fn evenest_factors(product: usize, count: usize) -> Vec<usize> {
    let small = (1..=product.isqrt()).filter(|&divisor| product.is_multiple_of(divisor));
    let mut divisors: Vec<_> =
        small.flat_map(|divisor| [divisor, product / divisor]).filter(|&d| d > 1).collect();
    divisors.sort_unstable();
    divisors.dedup();
    let mut search = Search { count, factors: Vec::new(), best: Vec::new(), spread: usize::MAX };
    search.extend(product, &divisors);
    search.best
}

struct Search {
    count: usize,
    factors: Vec<usize>,
    best: Vec<usize>,
    spread: usize,
}

impl Search {
    /// Tries each way to make `rest` from `divisors`, which ascend, so that of equal spreads the flattest wins.
    fn extend(&mut self, rest: usize, divisors: &[usize]) {
        let left = self.count - self.factors.len();
        let largest = self.factors.first().copied().unwrap_or(1);
        // No factor still to come can be above the geometric mean of them.
        let smallest = match left {
            0 => self.factors.last().copied().unwrap_or(1),
            _ => ((rest as f64).powf(1.0 / left as f64) + 1e-6) as usize,
        };
        if largest.saturating_sub(smallest) >= self.spread {
            return;
        }
        if rest == 1 {
            (self.best, self.spread) = (self.factors.clone(), largest - smallest);
            return;
        }
        for (index, &factor) in divisors.iter().enumerate() {
            if rest.is_multiple_of(factor) && factor.saturating_pow(left.min(64) as u32) >= rest {
                self.factors.push(factor);
                self.extend(rest / factor, &divisors[..=index]);
                self.factors.pop();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_free_lengths_have_the_least_spread_of_all() {
        for ranks in 1..600_usize {
            let lens = Grid::balanced(ranks, &[None; 3]).unwrap();
            assert!(lens.iter().product::<usize>() == ranks && lens.iter().rev().is_sorted());
            let pairs =
                (1..=ranks).flat_map(|large| (1..=large.min(ranks / large)).map(move |small| (large, small)));
            let whole = pairs.filter(|(large, small)| {
                ranks.is_multiple_of(large * small) && (*small..=*large).contains(&(ranks / large / small))
            });
            assert_eq!(Some(lens[0] - lens[2]), whole.map(|(large, small)| large - small).min(), "{ranks}");
        }
    }

    #[test]
    fn fixed_lengths_stay_and_must_divide_the_ranks() {
        assert_eq!(Grid::balanced(6, &[None, Some(3), None]).unwrap(), [2, 3, 1]);
        assert_eq!(Grid::balanced(1, &[]).unwrap(), [0; 0]);
        assert_eq!(Grid::balanced(7, &[None, Some(3)]).unwrap_err().class(), Class::Dims);
        assert_eq!(Grid::balanced(6, &[Some(3)]).unwrap_err().class(), Class::Dims);
    }

    #[test]
    fn a_count_with_many_divisors_is_balanced_over_any_number_of_axes() {
        for axes in [2, 6, 12, 1000] {
            let lens = Grid::balanced(2_095_133_040, &vec![None; axes]).unwrap();
            assert_eq!(lens.iter().product::<usize>(), 2_095_133_040);
        }
    }

    #[test]
    fn periodic_axes_wrap_and_slices_are_numbered_by_the_dropped_axes() {
        let axes = [(2, true), (3, false), (4, true)].map(|(len, periodic)| Axis { len, periodic });
        let grid = Grid::new(axes.to_vec()).unwrap();
        assert_eq!(grid.rank_at(&[-1, 2, 9]), Some(21));
        assert_eq!(grid.rank_at(&[0, 3, 0]), None);
        assert_eq!(grid.slice(21, &[false, true, false]), (5, Grid::new(vec![axes[1]]).unwrap()));
    }
}
