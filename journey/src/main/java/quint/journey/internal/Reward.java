package quint.journey.internal;

import quint.engine.CardKind;

/** One of the things of which a player picks one after a win. */
public sealed interface Reward {
  /** Such as "Take Mason". */
  String label();

  /** Its name in reports, such as {@code take-mason}. */
  String id();

  /** One more card for the deck. */
  record Take(CardKind card) implements Reward {
    @Override
    public String label() {
      return "Take " + card.name();
    }

    @Override
    public String id() {
      return "take-" + card.id();
    }
  }

  /** The relic that the rival was guarding. */
  record Keep(Relic relic) implements Reward {
    @Override
    public String label() {
      return "Keep " + relic.name();
    }

    @Override
    public String id() {
      return "keep-" + relic.id();
    }
  }

  /** One copy of a card leaves the deck. */
  record Drop(CardKind card) implements Reward {
    @Override
    public String label() {
      return "Drop " + card.name();
    }

    @Override
    public String id() {
      return "drop-" + card.id();
    }
  }

  /** Nothing changes. */
  record Pass() implements Reward {
    @Override
    public String label() {
      return "Take nothing";
    }

    @Override
    public String id() {
      return "nothing";
    }
  }
}
