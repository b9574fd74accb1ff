package quint.effects.internal.steps.choices;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Playing;
import quint.effects.internal.script.ScriptReader;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StoredResults;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Answer;
import quint.engine.Zone;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.Trigger;
import quint.engine.internal.program.TurnOptions;

/**
 * The chances to answer what a player does. Each is a trigger of the rules that goes round the
 * table, and offers each player their responses until they pass. A response is played like any
 * card, so it can be answered in turn before it takes effect.
 */
public final class Responses {
  public static final List<Setting> SETTINGS =
      List.of(
          Setting.optional(
              "play",
              Setting.Type.STEPS,
              "How a response from the hand, which is \"it\", is paid for and played. Left out, it is played to the discard pile for nothing."),
          Setting.optional(
              "secret",
              Setting.Type.TRUTH,
              "Whether a player is asked whenever they could have a response, for all that the others know. Left out, only a player who has one is, which gives that away."));

  private final Playing playing;
  private final SymbolTable symbols;
  private final Scope scope;
  private final boolean secret;

  /** What is noted for a player who has passed for the rest of the turn. */
  private final int passed;

  /** The local that counts the players who have had their chance. */
  private final int asked;

  private final BitSet responding = new BitSet();
  private final ChooseAction.@Nullable Plan plan;

  /**
   * Reads the pack's "responses", once all the cards and abilities that could respond have been.
   */
  public Responses(Fields pack, ScriptReader scripts, SymbolTable symbols) {
    this.playing = scripts.playing();
    this.symbols = symbols;
    this.scope = Scope.open(symbols, Scope.Kind.TRIGGER, null);
    this.passed = scripts.newUse();
    this.asked = scope.newLocal();
    Node written = pack.get("responses").orElse(Node.Mapping.empty(pack.spot()));
    Fields fields =
        scripts.problems().attempt(() -> Setting.read(written, SETTINGS, scripts.problems()), pack);
    secret = fields.read("secret", Node::truth, false);
    playing.responses().forEach(id -> responding.set(symbols.indexOf(id)));
    plan =
        playing.chances().isEmpty() && pack.get("responses").isEmpty()
            ? null
            : read(fields, written.spot(), scripts);
  }

  private ChooseAction.Plan read(Fields fields, SourcePosition spot, ScriptReader scripts) {
    symbols.plan().noteResponses();
    PileRef hand = symbols.plan().pile(PlayerRef.ME, Zone.HAND);
    CheckedStep.CardOffer offer =
        new CheckedStep.CardOffer(hand, false, scope.newLocal(), scope.newChoice(spot));
    Scope inner = scope.nested();
    inner.bind(
        Vocabulary.IT,
        new Scope.Binding(StoredResults.one(offer.local(), 0, "it", Term.Nature.CARD), 0));
    Node usual =
        new Node.Mapping(
            List.of(
                new Node.Entry(
                    new Node.Scalar("play-card", false, spot),
                    new Node.Mapping(
                        List.of(
                            Node.Entry.of(
                                "to",
                                symbols.plan().cardsAreOwned() ? "my.discard" : "discard",
                                spot)),
                        spot))),
            spot);
    Block play = scripts.block(fields.get("play").orElse(usual), inner);
    Condition responds =
        game ->
            responding.get(CardRefs.kind(game, game.localCard(offer.local())))
                && CardRefs.canBePlayed(game, game.localCard(offer.local()));
    List<ChooseAction.Ending> endings =
        new ArrayList<>(
            List.of(new ChooseAction.Ending(TurnOptions.PASS.label(), CheckedStep.Link.NOTHING)));
    if (secret) {
      endings.add(
          new ChooseAction.Ending(
              TurnOptions.PASS_FOR_THE_TURN.label(),
              (next, linker) -> linker.doing(game -> game.noteUse(passed), next)));
    }
    return new ChooseAction.Plan(
        List.of(
            new ChooseAction.Action(
                new Answer.Option("Play"),
                Condition.ALWAYS,
                offer,
                responds.and(play.possible()),
                play),
            ChooseAction.Action.abilities(true, scope, spot)),
        endings,
        ChoicePrompt.USUAL,
        scope);
  }

  /** A trigger for each moment at which something can respond. */
  public List<Trigger> link(Linker linker) {
    List<Trigger> triggers = new ArrayList<>();
    playing
        .chances()
        .forEach(
            (moment, chance) -> {
              Step round = round(Objects.requireNonNull(plan), moment.time().isBefore(), linker);
              Step entry = linker.doing(game -> game.setLocal(Trigger.STARTED, chance), round);
              triggers.add(
                  new Trigger(
                      moment.time(),
                      moment.what(),
                      1 << PileId.MARKERS,
                      new Ability(entry, scope.locals()),
                      null,
                      true));
            });
    return triggers;
  }

  /**
   * Asks each player, beginning on the left of the one who acts. One who responds is asked again.
   */
  private Step round(ChooseAction.Plan plan, boolean cancellable, Linker linker) {
    Step[] prompt = new Step[1];
    Step head =
        linker.deciding(
            game -> {
              int seats = game.table().catalog().players();
              while (game.local(asked) < seats
                  && !(cancellable
                      && game.cardAt(game.local(Trigger.SUBJECT_CELL)) == ReadOnlyTable.NONE)) {
                int player = (game.local(Trigger.ACTOR) + 1 + game.local(asked)) % seats;
                game.setLocal(asked, game.local(asked) + 1);
                game.actAs(player, ReadOnlyTable.NONE);
                if ((linker.turnOrder().stillIn(game) >> player & 1) != 0
                    && !game.isUsed(passed)
                    && (plan.offersAny(game) || (secret && couldRespond(game, plan)))) {
                  return prompt[0];
                }
              }
              return Step.RETURN;
            });
    CheckedStep.Link again =
        (next, same) ->
            same.betweenActions(
                same.doing(game -> game.setLocal(asked, game.local(asked) - 1), next));
    prompt[0] = plan.link(this::question, again, false, head, linker);
    return head;
  }

  private String question(StepContext game) {
    int played =
        game.local(Trigger.TO) == game.local(Trigger.FROM)
            ? game.localCard(Trigger.SOURCE)
            : game.localCard(Trigger.CARD);
    return played >= 0 && CardRefs.isPublic(game, played)
        ? "Respond to " + CardRefs.face(game, played).name() + "?"
        : "Respond?";
  }

  /**
   * Whether "my" player could respond, going by what everybody knows: which cards are unaccounted
   * for, where this player has hidden ones, and what they could pay.
   */
  private boolean couldRespond(StepContext game, ChooseAction.Plan plan) {
    ReadOnlyTable table = game.table();
    BitSet kinds = new BitSet();
    int hiding = 0;
    for (int pile : table.piles()) {
      boolean mine = PileId.holder(pile) == game.me();
      for (int index = 0;
          index < table.size(pile)
              && (mine || PileId.holder(pile) == PileId.TABLE || !symbols.plan().cardsAreOwned());
          index++) {
        if (!CardRefs.isPublic(game, table.card(pile, index))) {
          kinds.set(table.kind(table.card(pile, index)));
          hiding |= mine ? 1 << PileId.part(pile) : 0;
        }
      }
    }
    int parts = hiding;
    UsableAbilities abilities = new UsableAbilities(true);
    return kinds.stream()
        .map(CardRefs::ofKind)
        .anyMatch(
            kind ->
                ((parts >> PileId.HAND & 1) != 0 && plan.actions().get(0).goesOnWith(game, kind))
                    || UsableAbilities.of(game, kind).stream()
                        .anyMatch(
                            ability ->
                                (ability.parts() & parts) != 0
                                    && abilities.allows(game, ability, kind)));
  }
}
