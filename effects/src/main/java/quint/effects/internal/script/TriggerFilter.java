package quint.effects.internal.script;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Constant;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.words.Pronouns;
import quint.engine.PlayerId;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.Trigger;
import quint.engine.internal.program.TriggerTime;

/** Which events one trigger reacts to, as one condition and in words. */
final class TriggerFilter {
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
  private final TriggerType type;
  private final boolean before;
  private final Heading heading;
  private final String clause;
  private Condition filter = Condition.ALWAYS;

  /** Reads the filters. For a trigger about a card, it names that card "it". */
  TriggerFilter(WrittenStep trigger, Heading heading) {
    this.trigger = trigger;
    this.heading = heading;
    this.type = heading.type();
    this.before = heading.before();
    String event = type.isAboutATurn() ? turnEvent() : cardEvent();
    Optional<Term.Truth> condition = trigger.get("if").map(trigger.expressions()::truth);
    condition.ifPresent(truth -> filter = filter.and(truth.condition()));
    this.clause =
        condition
            .map(truth -> provided(event, truth.words().sentence().replace(Pronouns.IT, "it")))
            .orElse(event);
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
    for (String key : List.of("card", "where", "by", "source", "from", "to")) {
      trigger
          .get(key)
          .ifPresent(
              node -> {
                throw node.error(
                    "\"" + key + "\" is about a card, but this trigger is about a turn");
              });
    }
    return "at the "
        + type.does
        + " of "
        + whose(game -> game.table().active()).orElse("each")
        + " turn";
  }

  private String cardEvent() {
    Verb verb = heading.verb();
    if (verb != null) {
      verb.arguments()
          .forEach(argument -> trigger.scope().arguments().put(argument.name(), argument));
    }
    OneCard card =
        trigger
            .scope()
            .sinceEvent(
                verb != null && verb.isAboutACard()
                    ? verb.arguments().get(0).card()
                    : game -> game.localCard(Trigger.CARD));
    trigger
        .scope()
        .bind(
            Vocabulary.IT,
            new Scope.Binding(
                new Term.One(
                    card,
                    trigger.scope().symbols().plan().format() < 2 ? "it" : Pronouns.IT,
                    verb == null ? Term.Nature.CARD : Term.Nature.TARGET),
                0));
    if (before) {
      filter =
          verb != null
              ? game -> verb.goesAhead(game, game.local(Trigger.SUBJECT_CELL))
              : game -> game.cardAt(game.local(Trigger.SUBJECT_CELL)) != ReadOnlyTable.NONE;
    }
    if (type.reason != null) {
      int reason = type.reason.ordinal();
      filter = filter.and(game -> game.local(Trigger.DETAIL) == reason);
    }
    Optional<Term.Many> among = trigger.get("card").map(trigger.expressions()::many);
    among.ifPresent(
        cards -> filter = filter.and(game -> cards.cards().contains(game, card.card(game))));
    NounPhrase noun = among.map(Term.Many::noun).orElse(NounPhrase.cardsIn(""));
    if (trigger.get("where").isPresent()) {
      Term.Truth test = trigger.expressions().forEachCard().truth(trigger.require("where"));
      filter = filter.and(game -> test.condition().holdsOf(game, card.card(game)));
      noun = noun.where(test.words());
    }
    String who =
        among.filter(cards -> cards.cards() instanceof OneCard).isPresent()
            ? noun.all()
            : noun.one();
    Optional<String> whose = whose(game -> holder(game));
    Optional<String> source = source();
    Optional<String> actor = actor();
    String ends = English.words(passing("from", Trigger.FROM), passing("to", Trigger.TO));
    if (verb != null) {
      String doer = source.or(() -> actor).orElse(verb.isAboutACard() ? "something" : "anyone");
      String done =
          verb.doneTo(
              English.words(
                  among.isEmpty() && trigger.get("where").isEmpty() && whose.isEmpty()
                      ? "something"
                      : who,
                  owning(whose.orElse(null))));
      return English.words(
          "when",
          doer,
          before ? "would " + done : doer.equals(English.ME) ? done : English.thirdPerson(done));
    }
    if (type == TriggerType.CARD_PLAYED
        && whose.isEmpty()
        && source.isEmpty()
        && actor.isPresent()
        && trigger.scope().symbols().plan().format() > 1) {
      return "when " + eventText(who, actor.get().equals(English.ME) ? English.MY : English.THEIR);
    }
    String event = English.words(eventText(who, whose.orElse(null)), ends);
    boolean oneEnd =
        trigger.get("from").isPresent() != trigger.get("to").isPresent()
            && trigger.scope().symbols().plan().format() > 1;
    return English.words(
        "when",
        oneEnd
            ? event
                .replaceFirst("\\bmove(s?) from ", "leave$1 ")
                .replaceFirst("\\bmove(s?) to ", "enter$1 ")
            : event,
        source.or(() -> actor).map(doer -> "because of " + doer).orElse(""));
  }

  private Optional<String> source() {
    return trigger
        .get("source")
        .map(trigger.expressions()::many)
        .map(
            cards -> {
              filter =
                  filter.and(game -> cards.cards().contains(game, game.localCard(Trigger.SOURCE)));
              return cards.cards() instanceof OneCard ? cards.noun().all() : cards.noun().one();
            });
  }

  private static String owning(@Nullable String owner) {
    return owner == null ? "" : owner.equals(English.MY) ? "of yours" : "of " + owner;
  }

  private String eventText(String card, @Nullable String owner) {
    boolean would = before && type != TriggerType.CARD_PLAYED && type != TriggerType.ABILITY_USED;
    String action = type.action();
    if (owner != null && action != null) {
      String verb = (would ? "would " : "") + action;
      return English.words(
          owner.equals(English.MY)
              ? English.ME + " " + verb
              : English.THEM + " " + verb + (would ? "" : "s"),
          type == TriggerType.ABILITY_USED ? "an ability of" : "",
          card);
    }
    String of = owning(owner);
    Constant number = heading.number();
    boolean counter =
        trigger.get("card").map(trigger.expressions()::term).orElse(null) instanceof Term.One one
            && one.nature() == Term.Nature.COUNTER;
    String inWhat =
        type == TriggerType.VALUE_CHANGES && !counter
            ? "in "
                + (number == null
                    ? trigger.scope().symbols().valueName()
                    : English.small(number.number().orElseThrow().name()))
            : "";
    return English.words(card, of, would ? "would " + type.would : type.does, inWhat);
  }

  /** Whose card an event is about. One that comes from outside or from the table is its taker's. */
  private static int holder(StepContext game) {
    int from = PileId.holder(game.local(Trigger.FROM));
    return from == PileId.TABLE ? PileId.holder(game.local(Trigger.TO)) : from;
  }

  private static boolean is(StepContext game, int player, boolean mine) {
    return mine
        ? player == game.me()
        : player < PlayerId.MOST && (game.table().catalog().team(game.me()) >> player & 1) == 0;
  }

  private Optional<String> actor() {
    return trigger
        .get("by")
        .map(BY::word)
        .map(
            word -> {
              boolean mine = word.equals("me");
              filter = filter.and(game -> is(game, game.local(Trigger.ACTOR), mine));
              return mine ? English.ME : English.THEM;
            });
  }

  /** Filters by player, and returns the possessive for that. */
  private Optional<String> whose(Formula player) {
    return trigger
        .get("whose")
        .map(WHOSE::word)
        .filter(word -> !word.equals("either"))
        .map(
            word -> {
              boolean mine = word.equals("mine");
              filter = filter.and(game -> is(game, player.of(game), mine));
              return mine ? English.MY : English.THEIR;
            });
  }

  /** Filters by one end of a move. A move within the collection neither enters nor leaves it. */
  private String passing(String key, int local) {
    return trigger
        .get(key)
        .map(
            node -> {
              if (type.after != TriggerTime.MOVED) {
                throw node.error("\"" + key + "\" is for triggers about a move");
              }
              PileRef area = trigger.expressions().area(node);
              int otherEnd = local == Trigger.FROM ? Trigger.TO : Trigger.FROM;
              filter =
                  filter.and(
                      game ->
                          area.covers(game, game.local(local))
                              && !area.covers(game, game.local(otherEnd)));
              return key + " " + area.text();
            })
        .orElse("");
  }
}
