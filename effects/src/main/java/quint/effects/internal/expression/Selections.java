package quint.effects.internal.expression;

import java.util.BitSet;
import java.util.function.IntBinaryOperator;
import java.util.function.UnaryOperator;
import quint.engine.internal.Cells;
import quint.engine.internal.Formula;
import quint.engine.internal.Piles;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;

/** The nodes that make one set of cards from others. They work in place, on the run's stack. */
final class Selections {
  private Selections() {}

  /** Some of the cards of another selection. */
  private abstract static class Narrowed implements Selection {
    private final Selection whole;
    private final UnaryOperator<Selection> narrowing;

    Narrowed(Selection whole, UnaryOperator<Selection> narrowing) {
      this.whole = whole;
      this.narrowing = narrowing;
    }

    @Override
    public Selection movable() {
      return narrowing.apply(whole.movable());
    }

    @Override
    public int segments(Run run) {
      return whole.segments(run);
    }
  }

  static boolean holds(Run run, int from, int to, int card) {
    for (int at = from; at < to; at++) {
      if (run.cardAt(at) == card) {
        return true;
      }
    }
    return false;
  }

  static int firstOfKind(Run run, int segment, int kind) {
    Piles piles = run.piles();
    for (int index = 0; index < piles.size(segment); index++) {
      if (piles.kind(piles.card(segment, index)) == kind) {
        return piles.card(segment, index);
      }
    }
    return Cells.NONE;
  }

  static Selection kinds(int[] kinds) {
    return run -> {
      for (int kind : kinds) {
        run.pushCard(CardRefs.ofKind(kind));
      }
    };
  }

  static Selection filter(Selection cards, Condition test) {
    if (cards instanceof Area area && test instanceof Ends ends) {
      return ends.among(area);
    }
    return new Narrowed(cards, some -> filter(some, test)) {
      @Override
      public void push(Run run) {
        int outer = run.subject();
        int base = run.top();
        cards.push(run);
        int kept = base;
        for (int at = base, end = run.top(); at < end; at++) {
          run.lookAt(run.cardAt(at));
          if (test.holds(run)) {
            run.setCell(kept++, run.cell(at));
          }
        }
        run.dropTo(kept);
        run.lookAt(outer);
      }
    };
  }

  static Selection attachedTo(OneCard card) {
    Area markers = new Area(Term.Side.BOTH, Segment.MARKERS);
    return run -> {
      int host = card.card(run);
      if (host >= 0) {
        filter(markers, same -> same.piles().host(same.subject()) == host).push(run);
      }
    };
  }

  static Selection except(Selection cards, Selection others) {
    return new Narrowed(cards, some -> except(some, others)) {
      @Override
      public void push(Run run) {
        int base = run.top();
        cards.push(run);
        int middle = run.top();
        others.push(run);
        run.dropTo(keepAbsent(run, base, middle, middle, run.top()));
      }
    };
  }

  static Selection union(Selection first, Selection second) {
    return new Selection() {
      @Override
      public void push(Run run) {
        int base = run.top();
        first.push(run);
        int middle = run.top();
        second.push(run);
        run.dropTo(keepAbsent(run, middle, run.top(), base, middle));
      }

      @Override
      public Selection movable() {
        return union(first.movable(), second.movable());
      }

      @Override
      public int segments(Run run) {
        return first.segments(run) | second.segments(run);
      }
    };
  }

  /** Packs together those cards of one stretch that another lacks, and returns where they end. */
  private static int keepAbsent(Run run, int from, int to, int otherFrom, int otherTo) {
    int kept = from;
    for (int at = from; at < to; at++) {
      if (!holds(run, otherFrom, otherTo, run.cardAt(at))) {
        run.setCell(kept++, run.cell(at));
      }
    }
    return kept;
  }

  /**
   * Some cards from one end. A discard pile's top is the end of its list; a deck's is the start.
   */
  static Selection end(Selection cards, Formula count, String end) {
    boolean vertical = end.equals("top") || end.equals("bottom");
    boolean far = end.equals("last") || end.equals("bottom");
    return run -> {
      int wanted = Math.max(0, count.of(run));
      int base = run.top();
      cards.push(run);
      int size = run.top() - base;
      int taken = Math.min(wanted, size);
      boolean upsideDown =
          vertical
              && size > 0
              && Segment.part(CardRefs.segment(run, run.cardAt(base))) == Segment.DISCARD;
      for (int at = 0; far != upsideDown && at < taken; at++) {
        run.setCell(base + at, run.cell(base + size - taken + at));
      }
      run.dropTo(base + taken);
    };
  }

  static Selection random(Selection cards, Formula count) {
    return new Narrowed(cards, some -> random(some, count)) {
      @Override
      public void push(Run run) {
        int wanted = Math.max(0, count.of(run));
        int base = run.top();
        cards.push(run);
        int end = base + Math.min(wanted, run.top() - base);
        for (int at = base; at < end; at++) {
          int other = at + run.roll(run.top() - at);
          int cell = run.cell(other);
          run.setCell(other, run.cell(at));
          run.setCell(at, cell);
        }
        run.dropTo(end);
      }
    };
  }

  static Formula reduce(Selection cards, Formula each, IntBinaryOperator combine) {
    return run -> {
      int outer = run.subject();
      int base = run.top();
      cards.push(run);
      int result = 0;
      for (int at = base, end = run.top(); at < end; at++) {
        run.lookAt(run.cardAt(at));
        result = at == base ? each.of(run) : combine.applyAsInt(result, each.of(run));
      }
      run.dropTo(base);
      run.lookAt(outer);
      return result;
    };
  }

  static int countKinds(Run run, Selection cards) {
    int base = run.top();
    cards.push(run);
    BitSet kinds = new BitSet();
    for (int at = base; at < run.top(); at++) {
      kinds.set(CardRefs.kind(run, run.cardAt(at)));
    }
    run.dropTo(base);
    return kinds.cardinality();
  }
}
