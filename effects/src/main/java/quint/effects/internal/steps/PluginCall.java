package quint.effects.internal.steps;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import quint.effects.StepPlugin;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.yaml.Names;
import quint.engine.BrokenRules;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/** One use of a plug-in's step, which can read the table and emit events and nothing else. */
final class PluginCall implements StepPlugin.Call {
  private final StepContext game;
  private final Map<String, Formula> settings;
  private final Components components;

  private PluginCall(StepContext game, Map<String, Formula> settings, Components components) {
    this.game = game;
    this.settings = settings;
    this.components = components;
  }

  static StepKind kindOf(StepPlugin plugin) {
    List<Setting> settings =
        plugin.settings().stream()
            .map(name -> Setting.required(name, Setting.Type.NUMBER, ""))
            .toList();
    return new StepKind(
        Names.normal(plugin.name()),
        plugin.rulesText(),
        settings,
        "",
        step -> compile(plugin, step));
  }

  private static CheckedStep compile(StepPlugin plugin, WrittenStep step) {
    Map<String, Formula> settings = new HashMap<>();
    plugin
        .settings()
        .forEach(
            name -> settings.put(name, step.expressions().number(step.require(name)).formula()));
    return CheckedStep.of(
        plugin.rulesText(),
        (next, linker) ->
            linker.doing(
                game -> {
                  try {
                    plugin.run(new PluginCall(game, settings, linker.components()));
                  } catch (RuntimeException failure) {
                    throw new BrokenRules(
                        "the plug-in step \""
                            + plugin.name()
                            + "\" failed: "
                            + Objects.toString(failure.getMessage(), failure.toString()));
                  }
                },
                next));
  }

  @Override
  public Table table() {
    return game.snapshot(components);
  }

  @Override
  public Player me() {
    return player().asPlayer();
  }

  @Override
  public PlayerId player() {
    return PlayerId.of(game.me());
  }

  @Override
  public Optional<Place> source() {
    return CardRefs.isInGame(game, game.self())
        ? Optional.of(game.table().place(game.self()))
        : Optional.empty();
  }

  @Override
  public int setting(String name) {
    return Objects.requireNonNull(settings.get(name), () -> "there is no setting " + name).of(game);
  }

  @Override
  public int roll(int bound) {
    return game.roll(bound);
  }

  @Override
  public void emit(Event event) {
    if (!(event instanceof Event.MoveCard || event instanceof Event.ChangeValue)) {
      throw new Refusal("a plug-in can only move cards and change values");
    }
    game.emit(event);
  }
}
