package net.neoforged.neoforge.common.extensions;

import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

public interface ICommonPacketListener {
    boolean hasChannel(CustomPacketPayload.Type<?> type);
}
