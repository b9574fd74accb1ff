package quint.presenter.internal.view;

import quint.engine.Place;

/** What a player wants. A front end turns clicks, keys and typed words into these. */
public sealed interface Intent {
  /** Gives an answer: an index into the choices of the {@link Question} with this id. */
  record Choose(int question, int choice) implements Intent {}

  /** Chooses a card, and goes on to aim it at one of the {@link Preview#targets}. */
  record Aim(int question, int choice, Place target) implements Intent {}

  /** Asks for the {@link Preview} of a choice, or for none with -1. */
  record Point(int choice) implements Intent {}

  /**
   * Picks a card that is no choice: one of {@link Question#afterYes}, or one that could have been
   * picked in place of the selected one.
   */
  record Reselect(Place card) implements Intent {}

  /** Presses a button or picks a menu item. Any warning has been confirmed. */
  record Run(Command command) implements Intent {}

  /** Sends a line of chat. */
  record Say(String text) implements Intent {}
}
