package quint.effects.internal.steps.choices;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.engine.Answer;
import quint.engine.Place;
import quint.engine.internal.Cells;
import quint.engine.internal.Question;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;
import quint.engine.internal.Step;

/** Chooses a gap in a collection. The result counts from 1. */
public final class ChooseSlot extends Question {
  /** The standing name of the latest chosen slot. */
  static final String NAME = "chosen-slot";

  public static final StepKind KIND =
      new StepKind(
          "choose-slot",
          "A player chooses a gap: either end, or between two cards. A full collection has none. Use it as \"at: chosen-slot\".",
          List.of(
              Setting.optional(
                  "on", Setting.Type.COLLECTION, "The collection. Left out, my.board."),
              Asking.BY,
              WrittenStep.AS,
              Asking.ASK),
          """
      - choose-slot: their.board
      - move-card: {card: this, to: their.board, at: chosen-slot}
      """,
          ChooseSlot::compile);

  /** A choice of where in an area to put a card, which may be none. */
  public record Plan(Area area, OneCard card, Asking asking, int local, int bit) {
    /** The number of gaps, once the card has been lifted. */
    public int gaps(Run run) {
      int placed = card.card(run);
      int segment = area.segmentFor(run, placed);
      int others = run.piles().size(segment) - (CardRefs.segment(run, placed) == segment ? 1 : 0);
      return others >= run.piles().catalog().limit(segment) ? 0 : others + 1;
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
    Area area =
        step.get("on")
            .map(step.expressions()::destination)
            .orElse(new Area(Term.Side.MINE, Segment.BOARD));
    Plan plan =
        new Plan(
            area,
            run -> Cells.NONE,
            Asking.of(step),
            step.scope().newLocal(),
            step.scope().newChoice(step.spot()));
    step.bind(Term.Num.of(run -> run.local(plan.local()), "that slot"), plan.bit(), NAME);
    return CheckedStep.of(
            plan.asking().clause("choose a slot of " + area.text()),
            (next, linker) -> linker.add(new ChooseSlot(plan, next, next)))
        .opening(
            CheckedStep.Opening.requiring(
                run -> {
                  run.found(plan.bit(), true);
                  return plan.gaps(run) > 0;
                }));
  }

  @Override
  public @Nullable Step run(Run run) {
    int first = run.top();
    for (int slot = 0, gaps = plan.gaps(run); slot < gaps; slot++) {
      run.push(slot);
    }
    return run.ask(this, first, plan.asking().chooser(run));
  }

  @Override
  protected Step take(Run run, int slot) {
    run.setLocal(plan.local(), slot + 1);
    run.found(plan.bit(), true);
    return next;
  }

  @Override
  protected Step pass(Run run) {
    run.found(plan.bit(), false);
    return otherwise;
  }

  @Override
  protected Answer answer(Run run, int slot) {
    return new Answer.Slot(
        run.piles().place(plan.area().segmentFor(run, plan.card().card(run)), slot));
  }

  @Override
  protected String question(Run run) {
    int card = plan.card().card(run);
    boolean known =
        CardRefs.isKind(card) || (card >= 0 && run.piles().isKnown(card, run.chooser()));
    return plan.asking()
        .question(
            "choose a slot "
                + (known ? "for " + CardRefs.face(run, card).name() : "of " + plan.area().text()));
  }

  @Override
  protected List<Place> picked(Run run) {
    int card = plan.card().card(run);
    return CardRefs.isInGame(run, card) ? List.of(run.piles().place(card)) : List.of();
  }
}
