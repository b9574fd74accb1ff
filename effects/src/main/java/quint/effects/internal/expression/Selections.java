package quint.effects.internal.expression;

import java.util.BitSet;
import java.util.function.IntBinaryOperator;
import java.util.function.ObjIntConsumer;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** The nodes that make one set of cards from others. They work in place, on the call stack. */
public final class Selections {
  private Selections() {}

  /**
   * Some of the cards of another selection.
   *
   * @param narrow drops the others from the top of the stack, given where they begin
   */
  private record Narrowed(Selection whole, ObjIntConsumer<StepContext> narrow)
      implements Selection {
    @Override
    public void push(StepContext game) {
      int base = game.top();
      whole.push(game);
      narrow.accept(game, base);
    }

    @Override
    public Selection movable() {
      return new Narrowed(whole.movable(), narrow);
    }

    @Override
    public void addPiles(StepContext game, BitSet named) {
      whole.addPiles(game, named);
    }
  }

  public static boolean holds(StepContext game, int from, int to, int card) {
    for (int at = from; at < to; at++) {
      if (game.cardAt(at) == card) {
        return true;
      }
    }
    return false;
  }

  public static int firstOfKind(StepContext game, int pile, int kind) {
    ReadOnlyTable table = game.table();
    for (int index = 0; index < table.size(pile); index++) {
      if (table.kind(table.card(pile, index)) == kind) {
        return table.card(pile, index);
      }
    }
    return ReadOnlyTable.NONE;
  }

  /** The same for a counter, which is most likely at a certain index. */
  public static int counter(StepContext game, int pile, int kind, int usualIndex) {
    ReadOnlyTable table = game.table();
    return usualIndex < table.size(pile) && table.kind(table.card(pile, usualIndex)) == kind
        ? table.card(pile, usualIndex)
        : firstOfKind(game, pile, kind);
  }

  static Selection kinds(int[] kinds) {
    return game -> {
      for (int kind : kinds) {
        game.pushCard(CardRefs.ofKind(kind));
      }
    };
  }

  static Selection filter(Selection cards, Condition test) {
    if (cards instanceof PileRef area && test instanceof EndsFilter ends) {
      return ends.among(area);
    }
    return new Narrowed(cards, (game, base) -> game.dropTo(keep(game, base, test)));
  }

  /**
   * Packs together those of the cards on top of the stack that pass a test, and returns where they
   * end.
   */
  private static int keep(StepContext game, int base, Condition test) {
    int outer = game.subject();
    int outermost = game.outerSubject();
    game.setOuterSubject(outer);
    int kept = base;
    for (int first = base, end = game.top(); first < end; first += Long.SIZE) {
      long cards = end - first < Long.SIZE ? (1L << end - first) - 1 : -1L;
      long passing = test.among(game, first, cards);
      if (passing == cards && kept == first) {
        kept += Long.bitCount(cards);
        continue;
      }
      for (; passing != 0; passing &= passing - 1) {
        game.setCell(kept++, game.cell(first + Long.numberOfTrailingZeros(passing)));
      }
    }
    game.setSubject(outer);
    game.setOuterSubject(outermost);
    return kept;
  }

  /** Those of the cards that pass a test, or all of them if none does. */
  public static Selection preferring(Selection cards, Condition test) {
    return new Narrowed(
        cards,
        (game, base) -> {
          int kept = keep(game, base, test);
          game.dropTo(kept > base ? kept : game.top());
        });
  }

  static void pushAllCards(StepContext game) {
    for (int pile : game.table().piles()) {
      if (PileId.part(pile) != PileId.MARKERS) {
        game.pushPile(pile);
      }
    }
  }

  static Selection attachedTo(OneCard card, PileRef markers) {
    return game -> {
      int host = card.card(game);
      if (host >= 0) {
        filter(markers, same -> same.table().host(same.subject()) == host).push(game);
      }
    };
  }

  static Selection except(Selection cards, Selection others) {
    return new Narrowed(
        cards,
        (game, base) -> {
          int middle = game.top();
          others.push(game);
          game.dropTo(keepAbsent(game, base, middle, middle, game.top()));
        });
  }

  static Selection union(Selection first, Selection second) {
    return new Selection() {
      @Override
      public void push(StepContext game) {
        int base = game.top();
        first.push(game);
        int middle = game.top();
        second.push(game);
        game.dropTo(keepAbsent(game, middle, game.top(), base, middle));
      }

      @Override
      public Selection movable() {
        return union(first.movable(), second.movable());
      }

      @Override
      public boolean isPiles() {
        return first.isPiles() && second.isPiles();
      }

      @Override
      public void addPiles(StepContext game, BitSet named) {
        first.addPiles(game, named);
        second.addPiles(game, named);
      }
    };
  }

  /** Packs together those cards of one stretch that another lacks, and returns where they end. */
  static int keepAbsent(StepContext game, int from, int to, int otherFrom, int otherTo) {
    int kept = from;
    for (int at = from; at < to; at++) {
      if (!holds(game, otherFrom, otherTo, game.cardAt(at))) {
        game.setCell(kept++, game.cell(at));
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
    return game -> {
      int wanted = Math.max(0, count.of(game));
      int base = game.top();
      cards.push(game);
      int size = game.top() - base;
      int taken = Math.min(wanted, size);
      boolean upsideDown =
          vertical
              && size > 0
              && game.table().catalog().topIsLast(CardRefs.pile(game, game.cardAt(base)));
      for (int at = 0; far != upsideDown && at < taken; at++) {
        game.setCell(base + at, game.cell(base + size - taken + at));
      }
      game.dropTo(base + taken);
    };
  }

  /** The same for one card of one pile, whose others need not be looked at. */
  static OneCard endCard(PileRef area, String end) {
    boolean vertical = end.equals("top") || end.equals("bottom");
    boolean far = end.equals("last") || end.equals("bottom");
    return game -> {
      int pile = area.pile(game);
      int size = game.table().size(pile);
      return size == 0
          ? ReadOnlyTable.NONE
          : game.table()
              .card(
                  pile, far != (vertical && game.table().catalog().topIsLast(pile)) ? size - 1 : 0);
    };
  }

  static Selection random(Selection cards, Formula count) {
    return new Selection() {
      @Override
      public void push(StepContext game) {
        int wanted = Math.max(0, count.of(game));
        int base = game.top();
        cards.push(game);
        int end = base + Math.min(wanted, game.top() - base);
        for (int at = base; at < end; at++) {
          int other = at + game.roll(game.top() - at);
          int cell = game.cell(other);
          game.setCell(other, game.cell(at));
          game.setCell(at, cell);
        }
        game.dropTo(end);
      }

      @Override
      public Selection movable() {
        return random(cards.movable(), count);
      }

      @Override
      public void addPiles(StepContext game, BitSet named) {
        cards.addPiles(game, named);
      }
    };
  }

  static Formula reduce(Selection cards, Formula each, IntBinaryOperator combine) {
    return game -> {
      int outer = game.subject();
      int base = game.top();
      cards.push(game);
      int outermost = game.outerSubject();
      game.setOuterSubject(outer);
      int result = 0;
      for (int at = base, end = game.top(); at < end; at++) {
        game.setSubject(game.cardAt(at));
        int number = each.of(game);
        result = at == base ? number : combine.applyAsInt(result, number);
      }
      game.dropTo(base);
      game.setSubject(outer);
      game.setOuterSubject(outermost);
      return result;
    };
  }

  static int countKinds(StepContext game, Selection cards) {
    int base = game.top();
    cards.push(game);
    BitSet kinds = new BitSet();
    for (int at = base; at < game.top(); at++) {
      kinds.set(CardRefs.kind(game, game.cardAt(at)));
    }
    game.dropTo(base);
    return kinds.cardinality();
  }
}
