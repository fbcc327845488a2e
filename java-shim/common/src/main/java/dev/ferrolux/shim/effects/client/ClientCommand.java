package dev.ferrolux.shim.effects.client;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.api.effect.EffectControl;
import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.ShimBackend;
import dev.ferrolux.shim.effects.Catalog;
import dev.ferrolux.shim.effects.EffectMail;
import dev.ferrolux.shim.effects.PackFiles;
import dev.ferrolux.shim.effects.command.Actions;
import dev.ferrolux.shim.effects.command.Branches;
import dev.ferrolux.shim.effects.command.Caller;
import dev.ferrolux.shim.effects.command.GameSyntax;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import net.minecraft.client.Minecraft;
import net.minecraft.network.chat.Component;

/** {@code /vfxclient}: plays the effects of resource packs, on any server. A {@code /vfx} here would hide the server's. */
public record ClientCommand(Consumer<Component> feedback) implements Caller {
    /** Kept, because suggestions ask at each key. */
    private static Catalog catalog;

    public static <S> void register(CommandDispatcher<S> dispatcher, BiConsumer<S, Component> feedback) {
        Feature.CLIENT_COMMAND.run(() -> {
            Branches<S> branches = new Branches<>(
                    source -> new ClientCommand(line -> feedback.accept(source, line)), GameSyntax::onClient);
            dispatcher.register(LiteralArgumentBuilder.<S>literal("vfxclient")
                    .then(branches.play())
                    .then(branches.set())
                    .then(branches.stop())
                    .then(branches.list())
                    .then(branches.validate()));
        });
    }

    static void filesChanged() {
        catalog = null;
    }

    @Override
    public Catalog catalog() {
        if (catalog == null) {
            EffectMail mail = ShimBackend.get().effects();
            PackFiles files =
                    PackFiles.read(Minecraft.getInstance().getResourceManager()).under(mail.registered());
            CapabilitySupport effects = mail.capability();
            catalog = effects.available() ? Catalog.check(files) : Catalog.unchecked(files, effects.explanation());
        }
        return catalog;
    }

    @Override
    public void tell(String line) {
        feedback.accept(Component.literal(line));
    }

    @Override
    public List<String> playerNames() {
        return List.of();
    }

    @Override
    public EffectControl audience(String players) throws CommandSyntaxException {
        EffectMail mail = ShimBackend.get().effects();
        if (!mail.capability().available()) {
            throw Actions.failure(mail.capability().explanation());
        }
        if (!players.isEmpty()) {
            throw Actions.failure("Only you see what /vfxclient plays; for other players, use /vfx");
        }
        return mail.client();
    }

    @Override
    public List<UUID> anchors(List<String> selectors) {
        return List.of();
    }
}
