package dev.ferrolux.shim.effects.command;

import com.mojang.brigadier.LiteralMessage;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.exceptions.SimpleCommandExceptionType;
import dev.ferrolux.api.effect.EffectControl;
import dev.ferrolux.api.effect.EffectPlay;
import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.effects.Catalog;
import java.util.List;
import java.util.Optional;
import net.minecraft.resources.Identifier;
import net.minecraft.world.phys.Vec3;

/** What the subcommands that change something do. Each returns the command's result. */
public final class Actions {
    private Actions() {}

    public static CommandSyntaxException failure(String text) {
        return new SimpleCommandExceptionType(new LiteralMessage(text)).create();
    }

    /** @param position null for none */
    static int play(Caller caller, Identifier effect, Vec3 position, Options options) throws CommandSyntaxException {
        Catalog.Summary summary = loaded(caller, effect);
        EffectControl audience = caller.audience(options.players());
        audience.play(EffectPlay.of(effect)
                .withParams(options.params())
                .withPosition(position)
                .withEntities(position == null ? caller.anchors(summary.anchors()) : List.of()));
        return done(caller, "Playing " + effect);
    }

    static int set(Caller caller, Identifier effect, Options options) throws CommandSyntaxException {
        if (loaded(caller, effect).kind().equals("collection")) {
            throw failure(effect + " is a collection, which has no params; set those of its children");
        }
        if (options.params().isEmpty()) {
            throw failure("Expected a map such as {[opacity:0.5]} after the effect");
        }
        caller.audience(options.players()).set(effect, options.params());
        return done(caller, "Set " + String.join(", ", options.params().keySet()) + " of " + effect);
    }

    /** A bare word that is no effect may be a player. */
    static int stop(Caller caller, Identifier effect, Options options) throws CommandSyntaxException {
        Optional<String> player = caller.playerNames().stream()
                .filter(name -> effect.toString().equalsIgnoreCase("minecraft:" + name))
                .findFirst();
        if (player.isPresent()
                && options.players().isEmpty()
                && !caller.catalog().effects().containsKey(effect.toString())) {
            return stopAll(caller, caller.audience(player.get()));
        }
        loaded(caller, effect);
        if (!options.params().isEmpty()) {
            throw failure("stop takes no map");
        }
        caller.audience(options.players()).stop(effect);
        return done(caller, "Stopped " + effect);
    }

    public static int stopAll(Caller caller, EffectControl audience) {
        audience.stopAll();
        return done(caller, "Stopped all effects");
    }

    private static Catalog.Summary loaded(Caller caller, Identifier effect) throws CommandSyntaxException {
        Catalog catalog = caller.catalog();
        String id = effect.toString();
        if (catalog.effects().containsKey(id)) {
            return catalog.summary(id);
        }
        throw failure(catalog.failures().stream()
                .filter(failure -> !failure.isCurve() && failure.id().equals(id))
                .map(failure -> "The effect " + id + " is not loaded: " + failure.error())
                .findFirst()
                .orElse("There is no effect " + Log.oneLine(id)));
    }

    private static int done(Caller caller, String line) {
        caller.tell(line);
        return 1;
    }
}
