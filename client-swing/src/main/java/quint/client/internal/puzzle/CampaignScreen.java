package quint.client.internal.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.puzzles.internal.Tier;
import quint.puzzles.internal.modes.Campaign;
import quint.puzzles.internal.modes.PuzzleSupply;

/** The campaign's tiers, each with a button for every puzzle in it. */
final class CampaignScreen extends Page {
  private static final int WIDTH = 330;
  private static final int ROW = 30;
  private static final int NAME = 96;

  private final Campaign campaign;
  private final List<Tier> tiers;
  private final List<Button> buttons = new ArrayList<>();
  private Rect panel = Rect.EMPTY;

  CampaignScreen(App app, PuzzleSupply supply, Campaign campaign) {
    super("Campaign");
    this.campaign = campaign;
    this.tiers = supply.tiers();
    for (int level = 0; level < campaign.size(); level++) {
      int chosen = level;
      Runnable play =
          () -> {
            campaign.goTo(chosen);
            PuzzleMenu.start(app, () -> campaign);
          };
      buttons.add(add(new Button("", play).enabledWhen(() -> campaign.isOpen(chosen))));
    }
    refresh();
  }

  @Override
  protected void shown() {
    refresh();
    setFocus(buttons.get(campaign.coming()));
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(buttons.get(campaign.coming()));
  }

  @Override
  protected Optional<Widget> defaultWidget() {
    return firstFocus();
  }

  @Override
  protected void layout(Rect body) {
    panel = body.inset(Pen.PADDING).centered(WIDTH, tiers.size() * ROW);
    for (int level = 0; level < buttons.size(); level++) {
      Rect cell =
          row(level / Campaign.PER_TIER)
              .dropLeft(NAME)
              .column(level % Campaign.PER_TIER, Campaign.PER_TIER, 3);
      buttons.get(level).place(cell.centered(cell.width(), Button.HEIGHT + 2));
    }
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(panel.inset(-Pen.PADDING));
    for (int at = 0; at < tiers.size(); at++) {
      Rect row = row(at);
      boolean open = campaign.isOpen(at * Campaign.PER_TIER);
      Shade ink = open ? Shade.INK : Shade.DARK;
      pen.left(PixelFont.DISPLAY, String.valueOf(at + 1), row.dropLeft(2), ink);
      pen.left(PixelFont.BOLD, tiers.get(at).name(), row.takeLeft(NAME - 14).dropLeft(18), ink);
      if (!open) {
        pen.icon(Icon.LOCK, row.x() + NAME - 13, row.centerY() - Icon.SIZE / 2.0, ink);
      }
      if (at > 0) {
        pen.fill(row.takeTop(1), Shade.LIGHT);
      }
    }
  }

  @Override
  protected String help() {
    int level = buttons.indexOf(focused());
    return level < 0
        ? "Solve half of a tier to open the next."
        : tiers.get(level / Campaign.PER_TIER).lesson();
  }

  private void refresh() {
    campaign.rewind();
    for (int level = 0; level < buttons.size(); level++) {
      buttons.get(level).setLabel((level + 1) + (campaign.isSolved(level) ? "★" : ""));
      buttons.get(level).setAdvised(level == campaign.coming());
    }
  }

  private Rect row(int index) {
    int height = panel.height() / tiers.size();
    return panel.takeTop(height).moved(0, index * height);
  }
}
