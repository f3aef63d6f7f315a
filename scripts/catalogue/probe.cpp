// Asks libLLVM what llc cannot say, or only at the price of a process for each answer. One request a line:
//   features TRIPLE CPU        the features that the GPU implies
//   compile TRIPLE CPU ATTRS IR   1 if the IR (with ~ for line ends) compiles, and on AMDGPU assembles; else 0
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include <iostream>
#include <sstream>
using namespace llvm;

static bool assembles(TargetMachine &machine, StringRef code) {
  SourceMgr sources;
  sources.setDiagHandler([](const SMDiagnostic &, void *) {});
  sources.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(code), SMLoc());
  MCContext context(machine.getTargetTriple(), machine.getMCAsmInfo(), machine.getMCRegisterInfo(),
                    machine.getMCSubtargetInfo(), &sources);
  std::unique_ptr<MCStreamer> out(machine.getTarget().createNullStreamer(context));
  out->switchSection(context.getELFSection(".text", 1, 6));
  std::unique_ptr<MCAsmParser> parser(createMCAsmParser(sources, context, *out, *machine.getMCAsmInfo()));
  std::unique_ptr<MCTargetAsmParser> target(machine.getTarget().createMCAsmParser(
      *machine.getMCSubtargetInfo(), *parser, *machine.getMCInstrInfo(), machine.Options.MCOptions));
  parser->setTargetParser(*target);
  return !parser->Run(true, true);
}

static bool compiles(TargetMachine &machine, const std::string &ir) {
  LLVMContext context;
  bool failed = false;
  context.setDiagnosticHandlerCallBack(
      [](const DiagnosticInfo *info, void *flag) { *static_cast<bool *>(flag) |= info->getSeverity() == DS_Error; },
      &failed);
  SMDiagnostic problem;
  auto module = parseAssemblyString(ir, problem, context);
  if (!module) return false;
  module->setTargetTriple(machine.getTargetTriple());
  module->setDataLayout(machine.createDataLayout());
  if (verifyModule(*module)) return false;
  SmallString<0> assembly;
  {
    raw_svector_ostream out(assembly);
    legacy::PassManager passes;
    machine.addPassesToEmitFile(passes, out, nullptr, CodeGenFileType::AssemblyFile);
    passes.run(*module);
  }
  if (failed || !machine.getTargetTriple().isAMDGCN()) return !failed;
  StringRef code = assembly.str().split("\nprobe:").second.split(".Lfunc_end").first.split("\t.section").first;
  return !code.empty() && assembles(machine, code);
}

int main() {
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmPrinters();
  InitializeAllAsmParsers();
  CrashRecoveryContext::Enable();
  install_fatal_error_handler([](void *, const char *, bool) { CrashRecoveryContext::GetCurrent()->HandleExit(1); });
  std::map<std::string, TargetMachine *> machines;
  for (std::string line; std::getline(std::cin, line);) {
    std::string request, name, cpu, features, ir, error;
    std::istringstream words(line);
    std::getline(words >> request >> name >> cpu >> features, ir);
    std::replace(ir.begin(), ir.end(), '~', '\n');
    Triple triple(name);
    auto *&machine = machines[cpu + features];
    if (!machine)
      machine = TargetRegistry::lookupTarget(triple, error)
                    ->createTargetMachine(triple, cpu, features, {}, {}, {}, CodeGenOptLevel::Less);
    if (request == "features") {
      for (auto &feature : machine->getMCSubtargetInfo()->getEnabledProcessorFeatures()) std::cout << feature.Key << ' ';
    } else {
      bool result = false;
      CrashRecoveryContext().RunSafely([&] { result = compiles(*machine, ir); });
      std::cout << result;
    }
    std::cout << std::endl;
  }
}
