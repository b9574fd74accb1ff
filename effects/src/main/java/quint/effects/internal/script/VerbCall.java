package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Targets;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Variables;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.words.Pronouns;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/**
 * One use of a {@link Verb}: for each of its cards, the triggers before, its steps, and those
 * after.
 */
final class VerbCall {
  private static final int CELLS_OF_A_MOVE = 2;

  private final Verb verb;
  private final Scope caller;
  private final Scope scope;
  private final SourcePosition spot;
  private final Map<String, Term> given = new HashMap<>();
  private final Bindings untyped;
  private final Selection cards;
  private final OneCard source;

  /** For each argument but the cards that it is done to, what gives its cell. */
  private final List<Formula> cells = new ArrayList<>();

  // Locals. The list has the cards, then their piles, and then the cells of the arguments.
  private final int list;
  private final int done;
  private final int height;
  private final int record;
  private final int outerSelf;
  private final int outerTold;

  /** Reads the arguments in the caller's scope, and names them in that of the verb's steps. */
  VerbCall(Verb verb, List<Node.Entry> arguments, Scope caller, Scope scope, SourcePosition spot) {
    this.verb = verb;
    this.caller = caller;
    this.scope = scope;
    this.spot = spot;
    list = scope.newLocal();
    done = scope.newLocal();
    height = scope.newLocal();
    record = scope.newLocal();
    outerSelf = scope.newLocal();
    outerTold = scope.newLocal();
    Map<String, Node> written = new HashMap<>();
    arguments.forEach(entry -> written.put(entry.name(), entry.value()));
    Selection each = game -> game.push(0);
    for (Variables.Argument argument : verb.arguments()) {
      Term term = read(argument, Objects.requireNonNull(written.remove(argument.name())));
      given.put(argument.name(), term);
      if (term instanceof Term.Many many) {
        each = many.cards();
      } else {
        cells.add(
            term instanceof Term.One one
                ? game -> StepContext.cellOf(one.card().card(game))
                : ((Term.Num) term).formula());
      }
    }
    cards = each;
    Optional<Term.One> doer =
        Optional.ofNullable(written.remove(Verb.SOURCE)).map(new Expressions(caller)::one);
    source = doer.map(Term.One::card).orElse(StepContext::self);
    given.put(
        Verb.SOURCE,
        doer.orElse(
            new Term.One(
                source, caller.card().isPresent() ? Pronouns.THIS : English.ME, Term.Nature.CARD)));
    untyped =
        Bindings.of(
            arguments.stream().filter(entry -> written.containsKey(entry.name())).toList(),
            caller,
            scope,
            true);
    written.keySet().forEach(name -> given.put(name, scope.peek(name).orElseThrow().term()));
    bind(verb, scope, record);
    if (verb.movesTogether()) {
      bindAll();
    }
  }

  /** Has the steps of a verb that moves its cards together see all those that are left. */
  private void bindAll() {
    Term all =
        new Term.Many(
            game -> {
              for (int at = game.local(height);
                  at < game.local(record) + CELLS_OF_A_MOVE;
                  at += CELLS_OF_A_MOVE) {
                if (game.cardAt(at) != ReadOnlyTable.NONE) {
                  game.push(game.cell(at + 1));
                }
              }
            },
            NounPhrase.named("it"));
    List.of(verb.arguments().get(0).name(), Vocabulary.IT)
        .forEach(name -> scope.bind(name, new Scope.Binding(all, 0)));
  }

  /** Names a verb's arguments, which lie after the cell that a local points to. */
  private static void bind(Verb verb, Scope scope, int record) {
    for (Variables.Argument argument : verb.arguments()) {
      Term term =
          argument.isCard()
              ? new Term.One(
                  game -> game.cardAt(game.local(record) + argument.offset()),
                  "it",
                  Term.Nature.TARGET)
              : Term.Num.of(
                  game -> game.cell(game.local(record) + argument.offset()),
                  "the " + English.spaced(argument.name()));
      scope.bind(argument.name(), new Scope.Binding(term, 0));
      if (argument.offset() == 1 && argument.isCard()) {
        scope.bind(Vocabulary.IT, new Scope.Binding(term, 0));
      }
    }
    scope.bind(
        Verb.SOURCE,
        new Scope.Binding(new Term.One(StepContext::self, "the source", Term.Nature.CARD), 0));
  }

  private Term read(Variables.Argument argument, Node node) {
    Expressions expressions = new Expressions(caller);
    Term term = expressions.term(node);
    boolean fits =
        term instanceof Term.Unknown
            || (argument.isCard()
                ? term instanceof Term.One
                    || term instanceof Term.Many
                    || term instanceof Term.Sets
                    || term instanceof PlayerRef
                : term instanceof Term.Num || term instanceof Term.One);
    if (!fits) {
      throw node.error(
          "the verb \"%s\" takes %s as its %s, but this is %s. To change that, give each argument its sort, as in \"takes: {%s: %s}\"."
              .formatted(
                  verb.name(),
                  argument.isCard() ? "a card or a player" : "a number",
                  argument.name(),
                  term.sort(),
                  argument.name(),
                  term instanceof Term.Num ? "number" : "any"));
    } else if (!argument.isCard()) {
      return Expressions.asNumber(term, node.spot());
    }
    Term cardsOnly = new Targets(expressions).asCards(term, node.spot());
    return argument.offset() == 1
        ? Expressions.asMany(cardsOnly, node.spot())
        : Expressions.asOne(cardsOnly, node.spot());
  }

  /** The checked step, given the verb's own steps. */
  CheckedStep around(Block body, Playing playing) {
    VerbLines line = VerbLines.of(verb, scope, spot, playing);
    Node text = verb.text();
    CheckedStep.Link link =
        (next, linker) -> untyped.before(link(body, line, next, linker), linker);
    if (text != null) {
      String meaning =
          given.values().stream()
              .filter(Term.Num.class::isInstance)
              .map(term -> ((Term.Num) term).meaning())
              .distinct()
              .collect(Collectors.joining());
      return CheckedStep.of(verb.clause(text, name -> words(name, text)) + meaning, link);
    }
    String each =
        verb.isAboutACard()
            ? "for "
                + ((Term.Many) Objects.requireNonNull(given.get(verb.arguments().get(0).name())))
                    .noun()
                    .each()
                + ", "
            : "";
    return CheckedStep.compound(body.clauses().isEmpty() ? "" : each + body.clause(), link);
  }

  private String words(String argument, Node text) {
    Term term = given.get(argument);
    if (term == null) {
      throw text.error(
          Names.unknown(
              "argument of \"" + verb.name() + "\":", argument, new TreeSet<>(given.keySet())));
    } else if (term instanceof Term.Num number) {
      return number.constant() != null
          ? number.text()
          : number.quantity().replace("that many", "that much");
    } else if (term instanceof Term.Many many) {
      return many.noun().eachOrByName();
    }
    return term instanceof Term.One one
        ? one.text()
        : term instanceof PlayerRef players ? players.name() : "the " + English.spaced(argument);
  }

  private Step link(Block body, @Nullable VerbLines line, Step next, Linker linker) {
    Step[] head = new Step[1];
    Step end = linker.doing(game -> game.actAs(game.me(), game.localCard(outerSelf)), next);
    Step steps =
        body.before(
            verb.movesTogether()
                ? tellingOfEach(end, linker)
                : linker.deciding(
                    game -> {
                      game.setTold(game.local(outerTold) != 0);
                      announce(game, TriggerTime.VERB_DONE, linker);
                      return head[0];
                    }),
            linker);
    Step act = line == null ? steps : linker.doing(game -> game.setTold(true), steps);
    Step begin =
        linker.deciding(
            game -> {
              boolean goesAhead = goesAhead(game);
              if (line != null && goesAhead) {
                line.goesAhead(
                    game,
                    verb.isAboutACard()
                        && card(game) != game.cardAt(game.local(list) + game.local(done)));
              } else if (line != null) {
                line.fails(game, card(game));
              }
              return goesAhead && !verb.movesTogether() ? act : head[0];
            });
    head[0] =
        linker.deciding(
            game -> {
              while (takeNext(game)) {
                if (goesAhead(game)) {
                  if (line != null) {
                    line.beforeTriggers(game);
                  }
                  announce(game, TriggerTime.BEFORE_VERB, linker);
                  return begin;
                }
              }
              return verb.movesTogether() && game.local(done) > 0 ? act : end;
            });
    return linker.doing(this::start, head[0]);
  }

  /** After cards have moved together, has the triggers hear of the verb for each. */
  private Step tellingOfEach(Step next, Linker linker) {
    Step[] each = new Step[1];
    each[0] =
        linker.deciding(
            game -> {
              while (game.local(done) < game.cell(game.local(list))) {
                game.setLocal(record, game.local(height) + CELLS_OF_A_MOVE * game.local(done));
                game.setLocal(done, game.local(done) + 1);
                if (verb.goesAhead(game, game.local(record))) {
                  announce(game, TriggerTime.VERB_DONE, linker);
                  return each[0];
                }
              }
              return next;
            });
    return linker.doing(
        game -> {
          game.setTold(game.local(outerTold) != 0);
          game.setLocal(done, 0);
        },
        each[0]);
  }

  private void start(StepContext game) {
    cards.store(game, list);
    for (int at = game.local(list) + 1, end = game.top(); at < end; at++) {
      game.push(verb.isAboutACard() ? CardRefs.pile(game, game.cardAt(at)) : 0);
    }
    int doer = source.card(game);
    cells.forEach(cell -> game.push(cell.of(game)));
    game.setLocal(done, 0);
    game.setLocal(height, game.top());
    game.setLocalCard(outerSelf, game.self());
    game.setLocal(outerTold, game.isTold() ? 1 : 0);
    game.actAs(game.me(), Math.max(doer, ReadOnlyTable.NONE));
  }

  /** Pushes the cells for the next card, if there is one. */
  private boolean takeNext(StepContext game) {
    int index = game.local(done);
    game.dropTo(game.local(height) + (verb.movesTogether() ? CELLS_OF_A_MOVE * index : 0));
    if (index == game.cell(game.local(list))) {
      return false;
    }
    game.setLocal(done, index + 1);
    game.setLocal(record, game.top());
    game.push(0);
    if (verb.isAboutACard()) {
      game.push(game.cell(game.local(list) + 1 + index));
    }
    for (int at = game.local(height) - cells.size(); at < game.local(height); at++) {
      game.push(game.cell(at));
    }
    return true;
  }

  /** A card that has left its pile since the step began is passed over. */
  private boolean goesAhead(StepContext game) {
    if (!verb.isAboutACard()) {
      return verb.goesAhead(game, game.local(record));
    }
    int listed = game.local(list) + game.local(done);
    int card = card(game);
    if (card == ReadOnlyTable.NONE
        || card == game.cardAt(listed)
            && CardRefs.pile(game, card) != game.cell(listed + game.cell(game.local(list)))) {
      game.setCell(game.local(record), StepContext.cellOf(ReadOnlyTable.NONE));
    }
    return verb.goesAhead(game, game.local(record));
  }

  private int card(StepContext game) {
    return verb.isAboutACard() ? game.cardAt(game.local(record) + 1) : ReadOnlyTable.NONE;
  }

  private void announce(StepContext game, TriggerTime time, Linker linker) {
    if (linker.awaits(time)) {
      int pile =
          CardRefs.isInGame(game, card(game))
              ? game.table().pile(card(game))
              : PileId.of(game.me(), PileId.HAND);
      game.announce(time, verb.number(), card(game), pile, pile, 0, game.local(record));
    }
  }
}
