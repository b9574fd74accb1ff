package quint.effects.internal.script;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.words.English;
import quint.effects.internal.words.Noun;
import quint.engine.internal.Cells;
import quint.engine.internal.Formula;
import quint.engine.internal.Frames;
import quint.engine.internal.Moment;
import quint.engine.internal.Segment;
import quint.engine.internal.Trigger;

/** The happenings that one trigger is for: its filters, as one condition and in words. */
final class Occasion {
  static final Setting WHOSE =
      Setting.optional(
              "whose",
              Setting.Type.WORD,
              "Only for one player's turn, play or card. Left out, either's.")
          .withWords(List.of("mine", "theirs", "either"));
  static final Setting BY =
      Setting.optional("by", Setting.Type.WORD, "Only when this player's turn or card does it.")
          .withWords(List.of("me", "opponent"));

  private static final Pattern VALUE_VERB = Pattern.compile("( changes| would change)\\b");

  private final WrittenStep trigger;
  private final Awaited awaited;
  private final boolean before;
  private final String clause;
  private Condition filter = Condition.ALWAYS;

  /** Reads the filters. For a trigger about a card, it names that card "it". */
  Occasion(WrittenStep trigger, Awaited awaited, boolean before) {
    this.trigger = trigger;
    this.awaited = awaited;
    this.before = before;
    String event = awaited.isAboutATurn() ? turnEvent() : cardEvent();
    Optional<Term.Truth> condition = trigger.get("if").map(trigger.expressions()::truth);
    condition.ifPresent(truth -> filter = filter.and(truth.condition()));
    this.clause = condition.map(truth -> provided(event, truth.claim().sentence())).orElse(event);
  }

  Condition filter() {
    return filter;
  }

  /** Such as "when you draw a card". */
  String clause() {
    return clause;
  }

  /** "Changes in value, if it goes up" is "goes up in value". */
  private static String provided(String event, String condition) {
    String way = condition.replaceFirst("^it goes ", "");
    return List.of("up", "down").contains(way) && VALUE_VERB.matcher(event).find()
        ? VALUE_VERB
            .matcher(event)
            .replaceFirst(
                verb -> (verb.group(1).equals(" changes") ? " goes " : " would go ") + way)
        : event + ", if " + condition;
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
    OneCard card = trigger.scope().sinceEvent(run -> Frames.cardOf(run.local(Trigger.CARD)));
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

  private String happening(String card, @Nullable String owner) {
    boolean would = before && awaited != Awaited.CARD_PLAYED;
    String deed = awaited.deed();
    if (owner != null && deed != null) {
      String verb = (would ? "would " : "") + deed;
      return English.words(
          owner.equals(English.MY)
              ? English.ME + " " + verb
              : English.THEM + " " + verb + (would ? "" : "s"),
          card);
    }
    String of = owner == null ? "" : owner.equals(English.MY) ? "of yours" : "of " + owner;
    boolean counter =
        trigger.get("card").map(trigger.expressions()::term).orElse(null) instanceof Term.One one
            && one.nature() == Term.Nature.COUNTER;
    String inWhat =
        awaited == Awaited.VALUE_CHANGES && !counter
            ? "in " + trigger.scope().glossary().valueName()
            : "";
    return English.words(card, of, would ? "would " + awaited.would : awaited.does, inWhat);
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
}
