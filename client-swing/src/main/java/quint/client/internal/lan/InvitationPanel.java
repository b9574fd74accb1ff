package quint.client.internal.lan;

import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.web.internal.wire.Invitation;

/** How to join a table: its QR code, as large as fits, and its address and code to type. */
final class InvitationPanel extends Widget {
  private static final int WORDS = 48;

  private final Invitation invitation;

  InvitationPanel(Invitation invitation) {
    this.invitation = invitation;
  }

  @Override
  public String name() {
    return "Scan the QR code, or go to "
        + invitation.shortAddress()
        + " and type "
        + invitation.code();
  }

  @Override
  protected void paint(Pen pen) {
    Rect room = box().dropBottom(WORDS);
    int modules = invitation.qr().size();
    // In pixels of the screen, so that the modules are all alike and none is wasted.
    int side =
        Math.min(room.width(), room.height())
            * pen.scale()
            / (modules + 2 * Invitation.QUIET_ZONE - 2);
    double half = modules * side / 2.0 / pen.scale();
    pen.at(
        room.centerX() - half,
        room.centerY() - half,
        side,
        grid -> {
          for (int at = 0; at < modules * modules; at++) {
            if (invitation.isDark(at % modules, at / modules)) {
              grid.fill(new Rect(at % modules, at / modules, 1, 1), Shade.INK);
            }
          }
        });
    Rect line = box().takeBottom(WORDS).takeTop(11);
    pen.centered(PixelFont.TEXT, "Scan this, or go to", line, Shade.DARK);
    pen.centered(
        PixelFont.BOLD.width(invitation.shortAddress()) > line.width()
            ? PixelFont.TEXT
            : PixelFont.BOLD,
        invitation.shortAddress(),
        line.moved(0, 11),
        Shade.INK);
    Rect code = box().takeBottom(20).centered(110, 20);
    pen.plate(code, Shade.LIGHT, Shade.INK);
    pen.left(PixelFont.TEXT, "Code", code.dropLeft(7), Shade.INK);
    pen.centered(PixelFont.DISPLAY, invitation.code(), code.dropLeft(28), Shade.INK);
  }
}
