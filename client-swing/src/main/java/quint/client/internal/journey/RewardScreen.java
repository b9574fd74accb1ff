package quint.client.internal.journey;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import quint.art.internal.PackArt;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Control;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Stage;
import quint.effects.internal.words.English;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.journey.internal.Relic;
import quint.journey.internal.Reward;

/** After a win: the rival's last word, and the choice of one reward. */
final class RewardScreen extends RunScreen {
  private static final int FOOT = 24;
  private static final int LEAST_SCENE = 64;
  private static final int WIDEST_OFFER = 100;
  private static final double DEALING_SECONDS = 0.5;

  private final Scene scene;
  private final List<Offer> offers = new ArrayList<>();
  private final Label help =
      body.add(new Label(this::help).style(PixelFont.TEXT, Shade.PAPER).centered());
  private final Button pass;
  private double dealt;

  RewardScreen(JourneyFlow flow) {
    super(flow, "Choose one");
    scene = body.add(new Scene(flow, Objects.requireNonNull(run.rival()), run.parting()));
    CardPainter cards = flow.art.cards();
    for (Reward reward : run.rewards()) {
      if (reward instanceof Reward.Take take) {
        Card card = Card.of(take.card());
        String text = take.card().text().isEmpty() ? "No ability." : take.card().text();
        offer(
            "Take " + cards.describe(card),
            "Take a card",
            text,
            take.card().name() + " joins your deck. " + held(take.card()),
            () -> flow.take(reward),
            (pen, box) -> cards.paint(pen, card, box.x(), box.y()));
      } else if (reward instanceof Reward.Keep keep) {
        Relic relic = keep.relic();
        offer(
            keep.label(),
            relic.name(),
            relic.text(),
            "A relic works in every game from now on. " + relic.about(),
            () -> flow.take(reward),
            (pen, box) ->
                pen.sprite(
                    flow.art.relic(relic),
                    box.centerX() - PackArt.TOKEN,
                    box.centerY() - PackArt.TOKEN,
                    2));
      }
    }
    if (run.rewards().stream().anyMatch(Reward.Drop.class::isInstance)) {
      offer(
          "Drop a card",
          "Drop a card",
          "Choose a card to leave your deck for good.",
          "In a smaller deck, the cards that you want come sooner.",
          () -> flow.app.push(CardsScreen.drop(flow)),
          (pen, box) -> {
            pen.dashes(box, Shade.DARK);
            pen.sprite(
                Icon.DISCARD.sprite(Shade.DARK),
                box.centerX() - 1.5 * Icon.SIZE,
                box.centerY() - 1.5 * Icon.SIZE,
                3);
          });
    }
    pass = body.add(new Button(new Reward.Pass().label(), () -> flow.take(new Reward.Pass())));
  }

  @Override
  public String name() {
    return "Reward";
  }

  @Override
  void layout(Rect room) {
    int count = Math.max(1, offers.size());
    Rect across = room.inset(2, 0).centered(count * WIDEST_OFFER, room.height());
    int needed =
        8
            + offers.stream()
                .mapToInt(offer -> offer.height(across.column(0, count, 2).width()))
                .max()
                .orElse(0);
    Rect all = room.centered(room.width(), Scene.HEIGHT + needed + FOOT);
    scene.place(all.takeTop(Math.max(LEAST_SCENE, all.height() - needed - FOOT)));
    Rect row =
        all.dropTop(scene.box().height() + 6).dropBottom(FOOT).inset(across.x() - all.x(), 0);
    for (int at = 0; at < offers.size(); at++) {
      offers.get(at).place(row.column(at, count, 2));
    }
    Rect foot = all.takeBottom(FOOT).centered(Math.max(Stage.LEAST.width() - 4, row.width()), FOOT);
    Button.row(List.of(pass), foot.takeRight(pass.width()));
    help.place(foot.dropRight(pass.width() + 4));
  }

  /** Nothing is chosen for good before it has been seen. */
  @Override
  protected boolean interrupt() {
    return dealt < 1 && Double.isFinite(flow.app.pace());
  }

  @Override
  protected boolean advance(double seconds) {
    dealt = Math.min(1, dealt + seconds / DEALING_SECONDS);
    return dealt < 1;
  }

  private String help() {
    return focused() instanceof Offer offer ? offer.help : "Choose one reward.";
  }

  private String held(CardKind card) {
    long alike = run.cards().stream().filter(other -> other.value() == card.value()).count();
    boolean values = run.cards().stream().anyMatch(other -> other.value() != card.value());
    return values
        ? "So far it has "
            + English.count(alike, "card")
            + " of "
            + run.journey().pack().presentation().valueName()
            + " "
            + card.value()
            + "."
        : "";
  }

  private void offer(
      String label,
      String heading,
      String text,
      String help,
      Runnable action,
      BiConsumer<Pen, Rect> picture) {
    offers.add(body.add(new Offer(label, heading, text, help, action, picture)));
  }

  /** One reward: a picture the size of a card, over all that it does. */
  private final class Offer extends Control {
    private static final int HEAD = 14;
    private static final int TOP = HEAD + CardPainter.HEIGHT + 3;

    private final String heading;
    private final String text;
    private final String help;
    private final BiConsumer<Pen, Rect> picture;

    Offer(
        String label,
        String heading,
        String text,
        String help,
        Runnable action,
        BiConsumer<Pen, Rect> picture) {
      super(label + ". " + text, action);
      this.heading = heading;
      this.text = text;
      this.help = help;
      this.picture = picture;
    }

    int height(int width) {
      return TOP + PixelFont.TEXT.wrap(text, width - 6).size() * PixelFont.TEXT.lineHeight() + 3;
    }

    @Override
    protected void paint(Pen pen) {
      double late =
          Math.max(
              0, Math.min(1, 2 * (1 - dealt) - 1 + (offers.indexOf(this) + 1.0) / offers.size()));
      Rect face = box().moved(0, (int) (late * late * 2 * box().height()) - (hasFocus() ? 3 : 0));
      pen.round(face, hasFocus() ? Shade.PAPER : Shade.LIGHT);
      boolean bold = PixelFont.BOLD.width(heading) <= face.width() - 2;
      pen.centered(
          bold ? PixelFont.BOLD : PixelFont.TEXT,
          heading,
          face.takeTop(HEAD).inset(1, 0),
          Shade.INK);
      // A text that is too long takes the picture's place while it is pointed at.
      boolean pictured = !hasFocus() || height(face.width()) <= face.height() + 3;
      if (pictured) {
        picture.accept(
            pen,
            face.dropTop(HEAD)
                .takeTop(CardPainter.HEIGHT)
                .centered(CardPainter.WIDTH, CardPainter.HEIGHT));
      }
      pen.paragraph(
          PixelFont.TEXT, text, face.dropTop(pictured ? TOP : HEAD).inset(3, 0), Shade.INK);
    }
  }
}
