package quint.engine.internal;

import quint.engine.Dice;

/** Gives a face to every hidden card of a viewer's table. */
public interface Dealer {
  void deal(TableState hidden, Dice dice);
}
