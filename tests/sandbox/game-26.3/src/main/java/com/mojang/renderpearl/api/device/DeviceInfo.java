package com.mojang.renderpearl.api.device;

public record DeviceInfo(String name, String vendorName, String driverInfo, boolean isZZeroToOne, String backendName) {}
