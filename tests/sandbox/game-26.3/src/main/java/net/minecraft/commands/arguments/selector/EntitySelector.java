package net.minecraft.commands.arguments.selector;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import java.util.List;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;

/** @param type null for any */
public record EntitySelector(String head, Identifier type) {
    public List<? extends Entity> findEntities(CommandSourceStack source) throws CommandSyntaxException {
        return source.getServer().entities().stream()
                .filter(entity -> type == null || type.equals(EntityType.getKey(entity.getType())))
                .filter(entity -> switch (head) {
                    case "@e", "@n" -> true;
                    case "@a", "@p", "@r" -> entity instanceof ServerPlayer;
                    case "@s" -> entity == source.getPlayer();
                    default -> entity.getScoreboardName().equalsIgnoreCase(head);
                })
                .limit(head.matches("@[ae]") ? Long.MAX_VALUE : 1)
                .toList();
    }

    public List<ServerPlayer> findPlayers(CommandSourceStack source) throws CommandSyntaxException {
        return findEntities(source).stream()
                .filter(ServerPlayer.class::isInstance)
                .map(ServerPlayer.class::cast)
                .toList();
    }
}
