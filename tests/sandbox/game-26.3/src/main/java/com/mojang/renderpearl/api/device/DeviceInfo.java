package com.mojang.renderpearl.api.device;

public record DeviceInfo(boolean isZZeroToOne, String backendName) {}
