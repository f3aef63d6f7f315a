/** Three functions on sm_75, of which the first and the last need a newer GPU. */
export const TWO_FAILURES = `target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @fence(ptr addrspace(1) %out) #0 {
  store i32 1, ptr addrspace(1) %out
  call void @llvm.nvvm.wgmma.fence.sync.aligned()
  ret void
}

define ptx_kernel void @scale(ptr addrspace(1) %data, float %factor) #0 {
  %value = load float, ptr addrspace(1) %data
  %scaled = fmul float %value, %factor
  store float %scaled, ptr addrspace(1) %data
  ret void
}

define ptx_kernel void @total(ptr addrspace(1) %out, i32 %mine) #0 {
  %bumped = add i32 %mine, 1
  %sum = call i32 @llvm.nvvm.redux.sync.add(i32 %bumped, i32 -1)
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

declare void @llvm.nvvm.wgmma.fence.sync.aligned()
declare i32 @llvm.nvvm.redux.sync.add(i32, i32)

attributes #0 = { "target-cpu"="sm_75" }
`;

export const HEALTHY = TWO_FAILURES.replace("sm_75", "sm_90a");
