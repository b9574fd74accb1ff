package quint.effects.internal.script;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Glossary;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.words.English;
import quint.effects.internal.words.Noun;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.Ability;
import quint.engine.internal.Cells;
import quint.engine.internal.Formula;
import quint.engine.internal.Frames;
import quint.engine.internal.Moment;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;
import quint.engine.internal.Step;
import quint.engine.internal.Trigger;

/** Reads triggers: what each waits for, its filters and its steps. */
public final class Triggers {

  /** The clause of the step that cancels. A trigger may find better words for it. */
  public static final String PREVENT = "prevent that";

  private static final List<String> MOMENTS =
      Arrays.stream(Awaited.values()).map(awaited -> Names.normal(awaited.name())).toList();
  private static final Setting WHEN =
      Setting.optional(
              "when",
              Setting.Type.WORD,
              "What it runs after. A card is played once its ability has run.")
          .withWords(MOMENTS);
  private static final Setting BEFORE =
      Setting.optional("before", Setting.Type.WORD, "Instead, what it runs before, and can cancel.")
          .withWords(MOMENTS.stream().filter(word -> !word.startsWith("turn")).toList());
  private static final Setting WHOSE =
      Setting.optional(
              "whose",
              Setting.Type.WORD,
              "Only for one player's turn, play or card. Left out, either's.")
          .withWords(List.of("mine", "theirs", "either"));
  private static final Setting BY =
      Setting.optional("by", Setting.Type.WORD, "Only when this player's turn or card does it.")
          .withWords(List.of("me", "opponent"));
  private static final Setting WHILE_IN =
      Setting.optional(
              "while-in",
              Setting.Type.WORDS,
              "Where this card must be. Left out, on a board. It also hears its own move from there.")
          .withWords(List.of("board", "hand", "discard", "deck"));

  /** The "triggers" of a card or of a lasting effect. */
  public static final Setting SETTING =
      Setting.optional("triggers", Setting.Type.SECTIONS, "Steps that run when something happens.")
          .withFields(
              List.of(
                  WHEN,
                  BEFORE,
                  Setting.optional(
                      "card", Setting.Type.CARDS, "Only for this card or these, such as \"this\"."),
                  Setting.optional(
                      "where", Setting.Type.CONDITION, "Only for a card for which this holds."),
                  WHOSE,
                  BY,
                  Setting.optional(
                      "from", Setting.Type.COLLECTION, "Only for a move out of this collection."),
                  Setting.optional(
                      "to", Setting.Type.COLLECTION, "Only for a move into this collection."),
                  WHILE_IN,
                  Setting.optional(
                      "if",
                      Setting.Type.CONDITION,
                      "Only if this holds when the trigger's turn comes."),
                  WrittenStep.DO));

  record Read(Function<Linker, Trigger> link, String clause) {}

  private final WrittenStep trigger;
  private final Awaited awaited;
  private final boolean before;
  private Condition filter = Condition.ALWAYS;

  private Triggers(WrittenStep trigger, Awaited awaited, boolean before) {
    this.trigger = trigger;
    this.awaited = awaited;
    this.before = before;
  }

  static Read read(Node node, String id, boolean marker, Scripts scripts, Glossary glossary) {
    Fields fields = Setting.read(node, SETTING.fields(), scripts.problems());
    boolean before = fields.get("before").isPresent();
    if (before && fields.has("when")) {
      throw node.error("a trigger has either \"when\" or \"before\"");
    }
    Awaited awaited =
        Awaited.values()[
            MOMENTS.indexOf(
                before
                    ? BEFORE.word(fields.require("before"))
                    : WHEN.word(fields.require("when")))];
    Scope scope =
        Scope.open(
            glossary,
            before
                ? Scope.Kind.BEFORE_TRIGGER
                : awaited.before == null ? Scope.Kind.TURN_TRIGGER : Scope.Kind.TRIGGER,
            id);
    return new Triggers(new WrittenStep(scripts, scope, node.spot(), fields), awaited, before)
        .read(marker);
  }

  private Read read(boolean marker) {
    String event = awaited.before == null ? turnEvent() : cardEvent();
    Optional<Term.Truth> condition = trigger.get("if").map(trigger.expressions()::truth);
    condition.ifPresent(truth -> filter = filter.and(truth.condition()));
    List<String> places = trigger.fields().items("while-in").stream().map(WHILE_IN::word).toList();
    int parts =
        marker
            ? 1 << Segment.MARKERS
            : places.isEmpty()
                ? 1 << Segment.BOARD
                : places.stream()
                    .mapToInt(place -> 1 << Area.PARTS.indexOf(place))
                    .reduce(0, (a, b) -> a | b);
    Block block = trigger.scripts().block(trigger.require("do"), trigger.scope());
    Moment moment = before ? Objects.requireNonNull(awaited.before) : awaited.after;
    trigger.scripts().awaited().add(moment);
    String place =
        marker || parts == 1 << Segment.BOARD
            ? ""
            : "while this card is in "
                + English.MY
                + " "
                + String.join(" or ", places).replace("discard", "discard pile")
                + ", ";
    String clause =
        place
            + event
            + ", "
            + condition.map(truth -> "if " + truth.claim().sentence() + ", ").orElse("")
            + steps(block.clause(), event);
    return new Read(
        linker -> {
          Step entry = linker.add(new Listening(filter, block.before(Step.RETURN, linker)));
          return new Trigger(moment, parts, new Ability(entry, trigger.scope().locals()));
        },
        clause);
  }

  private String steps(String clause, String event) {
    String told =
        awaited == Awaited.CARD_PLAYED ? clause.replace(PREVENT, "cancel its ability") : clause;
    return event.startsWith("when this card ") && !told.matches(".*\\bits?\\b.*")
        ? told.replace("this card", "it")
        : told;
  }

  private String turnEvent() {
    for (String key : List.of("card", "where", "by", "from", "to")) {
      trigger
          .get(key)
          .ifPresent(
              node -> {
                throw node.error(
                    "\"" + key + "\" is about a card, but this trigger is about a turn");
              });
    }
    return "at the "
        + awaited.does
        + " of "
        + whose(run -> run.piles().active()).orElse("each")
        + " turn";
  }

  private String cardEvent() {
    OneCard card = run -> Frames.cardOf(run.local(Trigger.CARD));
    trigger
        .scope()
        .bind(Vocabulary.IT, new Scope.Binding(new Term.One(card, "it", Term.Nature.CARD), 0));
    if (before) {
      filter = run -> run.cardAt(run.local(Trigger.SUBJECT_CELL)) != Cells.NONE;
    }
    if (awaited.reason != null) {
      int reason = awaited.reason.ordinal();
      filter = filter.and(run -> run.local(Trigger.DETAIL) == reason);
    }
    Optional<Term.Many> among = trigger.get("card").map(trigger.expressions()::many);
    among.ifPresent(
        cards -> filter = filter.and(run -> cards.cards().contains(run, card.card(run))));
    Noun noun = among.map(Term.Many::noun).orElse(Noun.cardsIn(""));
    if (trigger.get("where").isPresent()) {
      Term.Truth test = trigger.expressions().forEachCard().truth(trigger.require("where"));
      filter = filter.and(run -> test.condition().holdsOf(run, card.card(run)));
      noun = noun.where(test.claim());
    }
    String who =
        among.filter(cards -> cards.cards() instanceof OneCard).isPresent()
            ? noun.all()
            : noun.one();
    Optional<String> whose =
        whose(
            run ->
                Segment.player(
                    run.local(
                        run.local(Trigger.FROM) == Segment.OUTSIDE ? Trigger.TO : Trigger.FROM)));
    return English.words(
        "when",
        happening(who, whose.orElse(null)),
        passing("from", Trigger.FROM),
        passing("to", Trigger.TO),
        actor());
  }

  /** A play or a draw is something that its card's holder does. */
  private String happening(String card, @Nullable String owner) {
    boolean would = before && awaited != Awaited.CARD_PLAYED;
    if (owner != null && (awaited == Awaited.CARD_PLAYED || awaited == Awaited.CARD_DRAWN)) {
      String verb = (would ? "would " : "") + (awaited == Awaited.CARD_PLAYED ? "play" : "draw");
      return English.words(
          owner.equals(English.MY)
              ? English.ME + " " + verb
              : English.THEM + " " + verb + (would ? "" : "s"),
          card);
    }
    String of = owner == null ? "" : owner.equals(English.MY) ? "of yours" : "of " + owner;
    return English.words(card, of, would ? "would " + awaited.would : awaited.does);
  }

  private String actor() {
    return trigger
        .get("by")
        .map(BY::word)
        .map(
            word -> {
              int other = word.equals("me") ? 0 : 1;
              filter = filter.and(run -> run.local(Trigger.ACTOR) == (run.me() ^ other));
              return "because of " + (other == 0 ? English.ME : English.THEM);
            })
        .orElse("");
  }

  /** Filters by player, and returns the possessive for that. */
  private Optional<String> whose(Formula player) {
    return trigger
        .get("whose")
        .map(WHOSE::word)
        .filter(word -> !word.equals("either"))
        .map(
            word -> {
              int other = word.equals("mine") ? 0 : 1;
              filter = filter.and(run -> player.of(run) == (run.me() ^ other));
              return other == 0 ? English.MY : English.THEIR;
            });
  }

  /** Filters by one end of a move. A move within the collection neither enters nor leaves it. */
  private String passing(String key, int local) {
    return trigger
        .get(key)
        .map(
            node -> {
              if (awaited.after != Moment.MOVED) {
                throw node.error("\"" + key + "\" is for triggers about a move");
              }
              Area area = trigger.expressions().area(node);
              int otherEnd = local == Trigger.FROM ? Trigger.TO : Trigger.FROM;
              filter =
                  filter.and(
                      run ->
                          area.covers(run, run.local(local))
                              && !area.covers(run, run.local(otherEnd)));
              return key + " " + area.text();
            })
        .orElse("");
  }

  /** A trigger's first step, which leaves at once unless the filters pass. */
  private static final class Listening extends Step {
    private final Condition filter;
    private final Step steps;

    Listening(Condition filter, Step steps) {
      this.filter = filter;
      this.steps = steps;
    }

    @Override
    public Step run(Run run) {
      return filter.holds(run) ? steps : Step.RETURN;
    }

    @Override
    protected boolean opensTrigger() {
      return true;
    }
  }
}
