package quint.effects.internal.steps.choices;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.engine.Answer;
import quint.engine.Place;
import quint.engine.Zone;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** Chooses a gap in a collection. The result counts from 1. */
public final class ChooseSlot extends ChoiceStep {
  /** The standing name of the latest chosen slot. */
  static final String NAME = "chosen-slot";

  public static final StepKind KIND =
      new StepKind(
          "choose-slot",
          "A player chooses a gap: either end, or between two cards. A full collection has none. Use it as \"at: chosen-slot\".",
          List.of(
              Setting.optional(
                  "on", Setting.Type.COLLECTION, "The collection. Left out, my.board."),
              ChoicePrompt.BY,
              WrittenStep.AS,
              ChoicePrompt.ASK),
          """
      - choose-slot: their.board
      - move-card: {card: this, to: their.board, at: chosen-slot}
      """,
          ChooseSlot::compile);

  /** A choice of where in an area to put a card, which may be none. */
  public record Plan(PileRef area, OneCard card, ChoicePrompt prompt, int local, int bit) {
    /** The number of gaps, once the card has been lifted. */
    public int gaps(StepContext game) {
      int placed = card.card(game);
      int pile = area.pileFor(game, placed);
      int others = game.table().size(pile) - (CardRefs.pile(game, placed) == pile ? 1 : 0);
      return others >= game.table().catalog().limit(pile) ? 0 : others + 1;
    }
  }

  private final Plan plan;
  private final Step next;
  private final Step otherwise;

  public ChooseSlot(Plan plan, Step next, Step otherwise) {
    this.plan = plan;
    this.next = next;
    this.otherwise = otherwise;
  }

  private static CheckedStep compile(WrittenStep step) {
    PileRef area =
        step.get("on")
            .map(step.expressions()::destination)
            .orElseGet(() -> step.scope().symbols().plan().pile(PlayerRef.ME, Zone.BOARD));
    Plan plan =
        new Plan(
            area,
            game -> ReadOnlyTable.NONE,
            ChoicePrompt.of(step),
            step.scope().newLocal(),
            step.scope().newChoice(step.spot()));
    step.bind(Term.Num.of(game -> game.local(plan.local()), "that slot"), plan.bit(), NAME);
    return CheckedStep.of(
            plan.prompt().clause("choose a slot of " + area.text()),
            (next, linker) -> linker.add(new ChooseSlot(plan, next, next)))
        .opening(
            CheckedStep.Opening.requiring(
                game -> {
                  game.setFound(plan.bit(), true);
                  return plan.gaps(game) > 0;
                }));
  }

  @Override
  public @Nullable Step run(StepContext game) {
    int first = game.top();
    for (int slot = 0, gaps = plan.gaps(game); slot < gaps; slot++) {
      game.push(slot);
    }
    return game.ask(this, first, plan.prompt().chooser(game));
  }

  @Override
  public Step take(StepContext game, int slot) {
    game.setLocal(plan.local(), slot + 1);
    game.setFound(plan.bit(), true);
    return next;
  }

  @Override
  public boolean offersOnlyPlaces() {
    return true;
  }

  @Override
  public Step pass(StepContext game) {
    game.setFound(plan.bit(), false);
    return otherwise;
  }

  @Override
  public Answer answer(StepContext game, int slot) {
    return new Answer.Slot(
        game.table().place(plan.area().pileFor(game, plan.card().card(game)), slot));
  }

  @Override
  public String question(StepContext game) {
    int card = plan.card().card(game);
    boolean known =
        CardRefs.isKind(card) || (card >= 0 && game.table().isKnown(card, game.chooser()));
    return plan.prompt()
        .question(
            "choose a slot "
                + (known ? "for " + CardRefs.face(game, card).name() : "of " + plan.area().text()))
        .text(game);
  }

  @Override
  public List<Place> picked(StepContext game) {
    int card = plan.card().card(game);
    return CardRefs.isInGame(game, card) ? List.of(game.table().place(card)) : List.of();
  }
}
