package quint.client.internal.app;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import quint.art.internal.pixel.Palette;
import quint.client.internal.sound.Sound;
import quint.client.internal.ui.Menu;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Row;
import quint.client.internal.ui.Slider;

/** The settings, each of which takes effect at once. */
public final class SettingsScreen extends Page {
  private static final List<Boolean> OFF_ON = List.of(false, true);

  private final Settings settings;
  private final Menu menu = add(new Menu());

  public SettingsScreen(App app) {
    super("Settings");
    settings = app.settings();
    choice("Palette", SettingKey.PALETTE, List.of(Palette.values()), Palette::label)
        .help("The four colours of every screen.");
    choice("Speed", SettingKey.SPEED, List.of(Speed.values()), Speed::label)
        .help("How fast cards move. A click or Enter always skips ahead.");
    choice("Table", SettingKey.ISOMETRIC, OFF_ON, on -> on ? "Isometric" : "From above")
        .help("The same table from above or from a corner.");
    toggle("Full screen", SettingKey.FULL_SCREEN).help("F11 does this too.");
    toggle("Highlight targets", SettingKey.HIGHLIGHT).help("Marks the cards that you can choose.");
    toggle("Aid", SettingKey.AID)
        .help("Warns of threats, and shows your wins and the nearest rows.");
    slider("Music", SettingKey.MUSIC).help("Volume of the music.");
    slider("Effects", SettingKey.EFFECTS).help("Volume of the sound effects.");
    toggle("Mute", SettingKey.MUTED).help("M does this too, at any time.");
  }

  @Override
  protected void layout(Rect body) {
    menu.place(body.centered(250, menu.height()));
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(menu.box().inset(-Pen.PADDING));
  }

  private <T> Row choice(
      String label, SettingKey<T> setting, List<T> values, Function<T, String> naming) {
    return menu.add(settings.row(label, setting, values, naming));
  }

  private Row toggle(String label, SettingKey<Boolean> setting) {
    return choice(label, setting, OFF_ON, on -> on ? "On" : "Off");
  }

  private Row slider(String label, SettingKey<Integer> setting) {
    IntConsumer change = volume -> settings.set(setting, volume);
    return menu.add(new Slider(label, 0, Sound.MAX_VOLUME, () -> settings.get(setting), change));
  }
}
