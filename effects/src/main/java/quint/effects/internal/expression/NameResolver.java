package quint.effects.internal.expression;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.words.Pronouns;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.Trigger;

/**
 * Finds what a name means. A named result comes first, then format 1's words, then the pack's own
 * names, and last the words of format 2, so that a new word never takes a pack's name away.
 */
final class NameResolver {
  /** The words that can stand for what a filter looks at. */
  private static final Set<String> SUBJECT_WORDS =
      Set.of("card", "outer", "player", "host", "attached", "remembered");

  private final Expressions expressions;
  private final Scope scope;
  private final SymbolTable symbols;
  private final TablePlan plan;
  private final PlayerNames players;

  NameResolver(Expressions expressions) {
    this.expressions = expressions;
    this.scope = expressions.scope();
    this.symbols = scope.symbols();
    this.plan = symbols.plan();
    this.players = new PlayerNames(expressions);
  }

  Term name(Syntax.Name syntax) {
    String name = syntax.name();
    SourcePosition spot = syntax.spot();
    if (syntax.isSubject()) {
      scope.noteVaries(false);
      return CardProperties.SUBJECT;
    } else if (SUBJECT_WORDS.contains(name)) {
      scope.noteVaries(false);
    }
    return scope
        .use(name.equals("them") ? Vocabulary.IT : name)
        .or(() -> Optional.ofNullable(builtIn(name, spot)))
        .or(() -> ofSubject(name, spot).map(this::varying))
        .or(() -> symbols.definitions().alone(name, expressions))
        .or(() -> symbols.named(name))
        .or(
            () ->
                plan.counter(name).shared()
                    ? players.find(PlayerRef.TABLE, name, spot)
                    : Optional.empty())
        .or(() -> symbols.tag(name))
        .or(() -> plan.counters().containsKey(name) ? Optional.empty() : symbols.kind(name))
        .or(() -> plan.format() < 2 ? Optional.empty() : ofFormat2(name, spot))
        .orElseThrow(() -> spot.error(unknown(name, spot)));
  }

  private Term varying(Term term) {
    scope.noteVaries(false);
    return term;
  }

  private @Nullable Term builtIn(String name, SourcePosition spot) {
    return switch (name) {
      case "my", "me" -> PlayerRef.ME;
      case "their", "opponent" -> symbols.opponents();
      case "any", "either" ->
          plan.seats().alwaysTwo()
              ? PlayerRef.BOTH
              : new PlayerRef(PlayerRef.Form.SEVERAL, game -> -1, "each player", "any");
      case "this" -> self(spot);
      case "card" -> expressions.card();
      case "neighbours", "neighbors" -> Functions.neighbours(self(spot));
      case "host" -> {
        if (scope.card().isEmpty() && expressions.inFilter() && plan.format() > 1) {
          yield CardProperties.linked(CardProperties.SUBJECT, name, scope).orElseThrow();
        }
        Term.One self = self(spot);
        yield new Term.One(
            scope.sinceEvent(game -> CardRefs.host(game, self.card().card(game))),
            plan.format() < 2 || self.text().equals(Pronouns.THIS_EFFECT)
                ? Pronouns.HOST
                : "this card's host",
            Term.Nature.CARD);
      }
      case "supply" -> new Term.Many(new Supply(symbols), NounPhrase.cardsIn(NounPhrase.SUPPLY));
      case "catalog" ->
          new Term.Many(
              Selections.kinds(symbols.kindsThat(kind -> !kind.isMarker())),
              NounPhrase.cardsIn(""));
      case "turn" -> Term.Num.of(game -> game.table().turn(), "the turn's number");
      case "my-turn" ->
          new Term.Truth(
              game -> game.table().active() == game.me(),
              ConditionText.of(
                  "it is " + English.MY + " turn", "it is " + English.THEIR + " turn"));
      case "true" ->
          new Term.Truth(game -> true, ConditionText.of("the game goes on", "the game is over"));
      case "false" ->
          new Term.Truth(game -> false, ConditionText.of("the game is over", "the game goes on"));
      default -> null;
    };
  }

  /** Inside a filter, what belongs to the card or the player that it looks at needs no prefix. */
  private Optional<Term> ofSubject(String name, SourcePosition spot) {
    if (expressions.isLookingAt(Expressions.Subject.CARD)) {
      return CardProperties.of(CardProperties.SUBJECT, name, scope);
    }
    PlayerRef player = expressions.player();
    return player != null
            && expressions.isLookingAt(Expressions.Subject.PLAYER)
            && (plan.pileNames(false).contains(name)
                || symbols.indexOf(name) >= 0
                || symbols.definitions().names().contains(name)
                || name.equals("seat"))
        ? players.find(player, name, spot)
        : Optional.empty();
  }

  private Optional<Term> ofFormat2(String name, SourcePosition spot) {
    return plan.pile(PlayerRef.TABLE, name)
        .<Term>map(Term.Many::of)
        .or(() -> Optional.ofNullable(players.named(name, spot)))
        .or(
            () ->
                Optional.ofNullable(
                    switch (name) {
                      case "yes" -> new Term.Truth(game -> true, ConditionText.of("yes", "no"));
                      case "no" -> new Term.Truth(game -> false, ConditionText.of("no", "yes"));
                      case "none" -> Term.Num.NONE;
                      case "all-cards" ->
                          new Term.Many(
                              Selections::pushAllCards, NounPhrase.named("all the cards"));
                      case "attached", "remembered" ->
                          CardProperties.linked(
                                  scope.card().isEmpty() && expressions.inFilter()
                                      ? CardProperties.SUBJECT
                                      : self(spot),
                                  name,
                                  scope)
                              .orElseThrow();
                      case "outer" -> expressions.outer(spot);
                      case "player" -> expressions.player();
                      case "set" ->
                          expressions.hasSet()
                              ? new Term.Many(Selection.THE_SET, NounPhrase.named("the cards"))
                              : null;
                      case "size" ->
                          expressions.hasSet()
                              ? Term.Num.of(Selection.SET_SIZE, "the number of cards")
                              : null;
                      default -> null;
                    }));
  }

  private Term.One self(SourcePosition spot) {
    if (scope.card().isEmpty()) {
      throw spot.error(
          "there is no \"this\" card here, since these are the game's own rules and not a card's");
    }
    // A lasting effect is the one owner of a script that the pack does not list.
    boolean effect =
        symbols.indexOf(scope.card().get()) < 0
            && !plan.cardNumbers().containsKey(scope.card().get());
    return new Term.One(
        scope.sinceEvent(StepContext::self),
        effect ? Pronouns.THIS_EFFECT : Pronouns.THIS,
        Term.Nature.CARD);
  }

  private String unknown(String name, SourcePosition spot) {
    if (name.equals(Vocabulary.IT) || name.equals("them")) {
      return "nothing has been chosen before this, so " + Names.quote(name) + " means no card";
    } else if (English.numberOf(name) > 0) {
      return "write this number in digits: " + English.numberOf(name);
    } else if (name.equals("played")) {
      return "say who has played: my.played, their.played or any.played";
    } else if (plan.pileNames(false).contains(name) || plan.counters().containsKey(name)) {
      return "say whose " + name + " this is: my." + name + " or their." + name;
    } else if (scope.peek("chosen-" + name).isPresent()) {
      return "write chosen-"
          + name
          + " for the one that is chosen, or say which card's it is, as in it."
          + name;
    } else if (CardProperties.names(symbols).contains(name)) {
      return "say which card's " + name + " this is, as in it." + name + " or this." + name;
    } else if (List.of("set", "size").contains(name) && plan.format() > 1) {
      return Names.quote(name)
          + " has a meaning only in a condition on a set, such as \"such-that\". Elsewhere, write \"them\" or \"count(them)\".";
    } else if (Vocabulary.names(Vocabulary.TABLE_NAMES).contains(name)) {
      plan.requireFormat2(spot, Names.quote(name));
    }
    List<String> known = scope.names();
    known.addAll(symbols.names());
    known.addAll(Vocabulary.names(Vocabulary.NAMES));
    known.addAll(plan.format() < 2 ? List.of() : Vocabulary.names(Vocabulary.TABLE_NAMES));
    known.addAll(expressions.inFilter() ? CardProperties.names(symbols) : List.of());
    known.remove(name);
    return Names.unknown("name", name, known)
        + (scope.wasEverNamed(name)
            ? " A name lasts only to the end of the list of steps that gives it, and a sequence sees only its arguments."
            : minusHint(name));
  }

  Term member(Syntax.Member syntax) {
    String name = syntax.name();
    SourcePosition spot = syntax.nameSpot();
    if (syntax.owner() instanceof Syntax.Name owner && owner.name().equals("event")) {
      return event(syntax);
    }
    Term owner = expressions.term(syntax.owner());
    if (owner instanceof PlayerRef side) {
      return players.member(side, name, spot);
    } else if (owner instanceof Term.Many cards && symbols.definitions().names().contains(name)) {
      return symbols.definitions().ofSet(name, cards, expressions).orElseThrow();
    }
    Term.One card = Expressions.asOne(owner, syntax.owner().spot());
    return CardProperties.of(card, name, scope)
        .or(() -> symbols.definitions().ofCard(name, card, expressions))
        .or(() -> CardProperties.linked(card, name, scope))
        .or(() -> symbols.tag(name).map(tag -> CardProperties.is(card, tag, spot, scope)))
        .or(
            () ->
                new Targets(expressions).asPlayer(card) instanceof PlayerRef player
                    ? players.find(player, name, spot)
                    : Optional.empty())
        .orElseThrow(
            () ->
                spot.error(
                    Names.unknown("property", name, CardProperties.names(symbols))
                        + minusHint(name)));
  }

  private Term event(Syntax.Member syntax) {
    if (!scope.hasEvent()) {
      throw syntax.owner().spot().error("\"event\" has a meaning only in a trigger about a card");
    }
    Variables.Argument argument =
        scope
            .arguments()
            .get(
                syntax.name().equals("card")
                    ? scope.arguments().values().stream()
                        .filter(Variables.Argument::isCard)
                        .map(Variables.Argument::name)
                        .findFirst()
                        .orElse("")
                    : syntax.name());
    if (argument != null) {
      return argument.isCard()
          ? new Term.One(
              scope.sinceEvent(argument.card()),
              argument.offset() == 1
                  ? Pronouns.EVENT_CARD
                  : "the " + English.spaced(argument.name()),
              Term.Nature.TARGET)
          : Term.Num.of(argument::number, "the " + English.spaced(argument.name()));
    }
    return switch (syntax.name()) {
      case "card" ->
          new Term.One(
              scope.sinceEvent(game -> game.localCard(Trigger.CARD)),
              Pronouns.EVENT_CARD,
              Term.Nature.CARD);
      case "source" ->
          new Term.One(
              scope.sinceEvent(game -> game.localCard(Trigger.SOURCE)),
              Pronouns.SOURCE,
              Term.Nature.CARD);
      case "amount" -> Term.Num.of(game -> game.local(Trigger.DETAIL), Comparison.THE_CHANGE);
      case "player" -> {
        plan.requireFormat2(syntax.nameSpot(), "event.player");
        yield PlayerRef.one(game -> game.local(Trigger.ACTOR), "the player who did it");
      }
      default ->
          throw syntax
              .nameSpot()
              .error(
                  Names.unknown(
                      "part of an event",
                      syntax.name(),
                      Stream.concat(
                              Stream.of("card", "source", "amount", "player"),
                              scope.arguments().keySet().stream())
                          .distinct()
                          .toList()));
    };
  }

  static String minusHint(String name) {
    return name.matches(".*-[0-9]+") ? " To subtract, put spaces around the minus sign." : "";
  }
}
