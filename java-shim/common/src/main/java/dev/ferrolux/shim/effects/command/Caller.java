package dev.ferrolux.shim.effects.command;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.api.effect.EffectControl;
import dev.ferrolux.shim.effects.Catalog;
import java.util.List;
import java.util.UUID;

/** Whoever runs a command, on the server or on the client. */
public interface Caller {
    Catalog catalog();

    /** Plain text, never formatting. */
    void tell(String line);

    List<String> playerNames();

    /** @param players a selector or a name; empty for the caller */
    EffectControl audience(String players) throws CommandSyntaxException;

    /** The first match of each selector, or none to leave the choice to the client. */
    List<UUID> anchors(List<String> selectors) throws CommandSyntaxException;
}
