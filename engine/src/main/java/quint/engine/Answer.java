package quint.engine;

/** One way to answer a prompt. The answers of one prompt are all different. */
public sealed interface Answer {
  /** A card on the table. Its id is {@code "?"} when it is picked unseen. */
  record Pick(Place place, String card) implements Answer {}

  /** A gap in a board: the place that a card would have there. */
  record Slot(Place place) implements Answer {}

  /** A kind of card in the supply. */
  record Supply(String card) implements Answer {}

  /** A number. */
  record Amount(int amount) implements Answer {}

  /** One of several labelled options. The pack's author wrote the label: show it as plain text. */
  record Option(String label) implements Answer {
    /** Accepts a step that says "may". */
    public static final Option YES = new Option("Yes");

    /** Declines a step that says "may". */
    public static final Option NO = new Option("No");

    /** Ends a choice of several cards, which are picked one prompt at a time. */
    public static final Option DONE = new Option("Done");
  }
}
