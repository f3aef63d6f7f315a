// Reads "sm warps shared-per-SM shared-per-block reserved registers shared barriers threads", and prints blocks per SM.
#include <cuda_occupancy.h>
#include <iostream>

int main() {
  cudaOccDeviceProp gpu;
  cudaOccFuncAttributes kernel;
  cudaOccDeviceState state;
  int sm, warps, threads;
  size_t shared;
  while (std::cin >> sm >> warps >> gpu.sharedMemPerMultiprocessor >> gpu.sharedMemPerBlockOptin >>
         gpu.reservedSharedMemPerBlock >> kernel.numRegs >> shared >> kernel.numBlockBarriers >> threads) {
    gpu.computeMajor = sm / 10;
    gpu.computeMinor = sm % 10;
    gpu.warpSize = 32;
    gpu.numSms = 1;
    gpu.maxThreadsPerBlock = kernel.maxThreadsPerBlock = 1024;
    gpu.maxThreadsPerMultiprocessor = warps * 32;
    gpu.regsPerBlock = gpu.regsPerMultiprocessor = 65536;
    gpu.sharedMemPerBlock = 49152;
    kernel.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
    kernel.maxDynamicSharedSizeBytes = gpu.sharedMemPerBlockOptin;
    cudaOccResult result;
    if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &gpu, &kernel, &state, threads, shared)) return 1;
    std::cout << result.activeBlocksPerMultiprocessor << ' ' << result.limitingFactors << '\n';
  }
}
