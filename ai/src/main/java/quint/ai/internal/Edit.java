package quint.ai.internal;

/** One step from a board's values towards a row that wins. */
public sealed interface Edit {
  /**
   * Where on the unedited board, from 0. An insertion goes before the card there, or at the end.
   */
  int slot();

  int cost();

  /** In words, such as "change the 6 in slot 3 to 5". People count slots from 1. */
  String text();

  /** A value is missing. */
  record Insert(int slot, int value, int cost) implements Edit {
    @Override
    public String text() {
      return "insert " + value + (slot == 0 ? " at the left" : " after slot " + slot);
    }
  }

  /** A card is in the way. */
  record Delete(int slot, int value, int cost) implements Edit {
    @Override
    public String text() {
      return "remove the " + value + " in slot " + (slot + 1);
    }
  }

  /** A card has the wrong value. */
  record Change(int slot, int from, int to, int cost) implements Edit {
    @Override
    public String text() {
      return "change the " + from + " in slot " + (slot + 1) + " to " + to;
    }
  }
}
