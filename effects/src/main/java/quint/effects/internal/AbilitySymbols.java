package quint.effects.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.NotedStep;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Node;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;

/**
 * Sums a card's steps up in a few symbols. It goes by what is written, and leaves the details out.
 */
final class AbilitySymbols {
  private static final int MOST = 3;

  /** Each has the built-in symbol of its name. */
  private enum Deed {
    PLAY("Plays another card"),
    DRAW("Draws cards"),
    DISCARD("Discards or removes a card"),
    TAKE("Takes a card into a hand, or onto your board"),
    GIVE("Sends a card to your opponent"),
    SHIFT("Moves a card"),
    SWAP("Swaps two cards"),
    TRADE("Trades a card of yours for one of theirs"),
    RAISE("Raises a value"),
    LOWER("Lowers a value"),
    CHANGE("Raises or lowers a value"),
    EQUALS("Sets a value"),
    NEIGHBOURS("It acts on the cards beside it"),
    OPPONENT("Your opponent does what follows"),
    CREATE("Makes a new card"),
    COPY("Copies a card or its ability"),
    LOOK("Looks at hidden cards"),
    CANCEL("Stops something from happening"),
    LINK("Is attached to another card"),
    TURN("Changes whose turn comes next"),
    REPEAT("What follows goes on by itself, whenever it applies"),
    CLOCK("What follows lasts for a while"),
    OTHER("Does something else: read the card");

    @SuppressWarnings("ImmutableEnumChecker") // A record of strings.
    private final CardSymbol symbol;

    Deed(String meaning) {
      symbol = new CardSymbol(name().toLowerCase(Locale.ROOT), "", "", meaning);
    }
  }

  private final Components box;
  private final List<CardSymbol> symbols = new ArrayList<>();

  /** By its name, where each chosen card comes from. */
  private final Map<String, String> sources = new HashMap<>();

  private AbilitySymbols(Components box) {
    this.box = box;
  }

  static List<CardSymbol> of(List<NotedStep> steps, Components box) {
    AbilitySymbols all = new AbilitySymbols(box);
    steps.forEach(all::read);
    List<CardSymbol> symbols = all.symbols;
    int raise = symbols.indexOf(Deed.RAISE.symbol);
    if (raise >= 0 && symbols.contains(Deed.LOWER.symbol)) {
      symbols.set(raise, Deed.CHANGE.symbol);
      symbols.remove(Deed.LOWER.symbol);
    }
    return symbols.isEmpty() && !steps.isEmpty()
        ? List.of(Deed.OTHER.symbol)
        : symbols.stream().limit(MOST).toList();
  }

  private void read(NotedStep step) {
    if (step.name().startsWith("choose-")) {
      sources.put(Vocabulary.IT, step.text("from"));
      sources.put(step.text("as"), step.text("from"));
      return;
    }
    for (CardSymbol symbol : step.isVerb() ? verb(step) : symbolsOf(step)) {
      if (symbols.isEmpty() && (step.standing() || step.within().contains("lasting"))) {
        symbols.add((step.within().contains("lasting") ? Deed.CLOCK : Deed.REPEAT).symbol);
      }
      if (step.within().contains("opponent") && symbol.subject().isEmpty()) {
        add(Deed.OPPONENT.symbol);
      }
      add(symbol);
      if (symbol.subject().isEmpty()
          && step.text("card").matches("(neighbours|left-of|right-of).*")) {
        add(Deed.NEIGHBOURS.symbol);
      }
    }
  }

  /** Of two amounts of one thing, such as in two branches, only the first is shown. */
  private void add(CardSymbol symbol) {
    if (symbols.stream()
        .noneMatch(
            other ->
                other.symbol().equals(symbol.symbol())
                    && other.subject().equals(symbol.subject()))) {
      symbols.add(symbol);
    }
  }

  private List<CardSymbol> symbolsOf(NotedStep step) {
    return switch (step.name()) {
      case "change-value" -> changed(step, step.text("card"), step.text("by"));
      case "bonus" -> List.of((step.text("by").startsWith("-") ? Deed.LOWER : Deed.RAISE).symbol);
      case "change" ->
          step.settings().apply("counters").stream()
              .filter(Node.Mapping.class::isInstance)
              .flatMap(counters -> counters.entries().stream())
              .filter(entry -> entry.value() instanceof Node.Scalar)
              .flatMap(
                  entry ->
                      changed(step, NotedStep.textOf(entry.key()), NotedStep.textOf(entry.value()))
                          .stream())
              .toList();
      case "draw" ->
          List.of(
              new CardSymbol(
                  Deed.DRAW.symbol.symbol(),
                  "",
                  step.text("count").matches("[2-9]") ? step.text("count") : "",
                  Deed.DRAW.symbol.meaning()));
      case "exhaust" -> List.of(new CardSymbol("", CardNumber.EXHAUSTED, "", "Exhausts a card"));
      default -> Stream.ofNullable(deed(step)).map(deed -> deed.symbol).toList();
    };
  }

  private @Nullable Deed deed(NotedStep step) {
    String from = source(step.text("card"));
    return switch (step.name()) {
      case "play-card" -> Deed.PLAY;
      case "discard", "remove" ->
          from.matches(".*(board|hand).*") || from.equals("neighbours") ? Deed.DISCARD : null;
      case "move-card" -> move(from, step.text("to"));
      case "swap" -> swap(step);
      case "set-value" -> Deed.EQUALS;
      case "create", "transform" -> step.text("to").startsWith("their") ? Deed.GIVE : Deed.CREATE;
      case "copy", "use-ability" -> Deed.COPY;
      case "reveal" -> Deed.LOOK;
      case "cancel", "silence" -> Deed.CANCEL;
      case "attach" -> Deed.LINK;
      case "extra-turn", "skip-turn", "next-player", "reverse" -> Deed.TURN;
      default -> null;
    };
  }

  private static @Nullable Deed move(String from, String to) {
    if (from.equals("remembered")) {
      return null;
    } else if (to.endsWith("hand") || (to.equals("my.board") && !from.startsWith("my.board"))) {
      return to.startsWith("their") ? Deed.GIVE : Deed.TAKE;
    } else if (to.matches(".*(board|deck)")) {
      return to.startsWith("their") && !from.startsWith("their") ? Deed.GIVE : Deed.SHIFT;
    }
    return from.contains("board") ? Deed.DISCARD : Deed.SHIFT;
  }

  private Deed swap(NotedStep step) {
    List<String> from =
        step.settings().apply("cards").stream()
            .flatMap(cards -> cards.items().stream())
            .filter(Node.Scalar.class::isInstance)
            .map(card -> source(NotedStep.textOf(card)))
            .toList();
    boolean mine = from.stream().anyMatch(each -> each.contains("my.") || each.equals("this"));
    return mine && from.stream().anyMatch(each -> each.contains("their.")) ? Deed.TRADE : Deed.SWAP;
  }

  /**
   * What a change of a value, a counter or a card's number shows. Paying, or helping an opponent,
   * shows nothing.
   */
  private List<CardSymbol> changed(NotedStep step, String what, String by) {
    boolean lowers = by.startsWith("-");
    String amount =
        (lowers ? "-" : "+") + (by.matches("[-+]?\\d{1,2}") ? by.replaceFirst("[-+]", "") : "X");
    String id = what.substring(what.lastIndexOf('.') + 1);
    CardKind counter =
        box.kind(id).filter(kind -> kind.role() == CardKind.Role.COUNTER).orElse(null);
    if (counter != null) {
      boolean mine = what.startsWith("my.") != step.within().contains("opponent");
      return mine == lowers || !box.counter(id).shown() || !what.contains(".")
          ? List.of()
          : List.of(
              new CardSymbol(
                  "",
                  id,
                  amount,
                  counter.name() + ": you gain so much with +, and your opponent loses it with -"));
    }
    return List.of(
        box.cardNumber(id)
            .filter(number -> number.role() == CardNumber.Role.COUNTER && number.rule().shown())
            .map(
                number ->
                    new CardSymbol(
                        "", id, amount, number.name() + ": a card gains or loses so much"))
            .orElse((lowers ? Deed.LOWER : Deed.RAISE).symbol));
  }

  private static List<CardSymbol> verb(NotedStep step) {
    String amount = step.text("amount");
    return List.of(
        new CardSymbol(
            "",
            step.name(),
            amount.isEmpty() || amount.matches("\\d{1,2}") ? amount : "X",
            English.capital(English.spaced(step.name()))));
  }

  /** Where the cards that a setting names come from, as far as that is written. */
  private String source(String cards) {
    return sources.getOrDefault(cards.isEmpty() ? Vocabulary.IT : cards, cards);
  }
}
